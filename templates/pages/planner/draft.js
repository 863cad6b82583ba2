// The orders so far, kept in this browser for this war, side and frame. A browser may refuse to keep anything.
const Draft = (() => {
  function attempt(action) {
    try {
      return action();
    } catch {
      return null;
    }
  }

  let key = Data.draft;
  // A team's own link has a draft of its own.
  const useTeam = (team) => (key = team ? `${Data.draft}:team:${team}` : Data.draft);

  const text = () => attempt(() => localStorage.getItem(key));
  const keep = (written) => attempt(() => localStorage.setItem(key, written) ?? true);

  // A draft that has been on file holds no unsent work, so it gives way to whatever is on file later.
  const filedKey = () => `${key}:filed`;
  const wasFiled = () => text() === attempt(() => localStorage.getItem(filedKey()));
  const keepFiled = (written) => attempt(() => localStorage.setItem(filedKey(), written));
  const tellsOfFiling = (event) => event.key === filedKey() && Boolean(event.newValue);

  // Whether this tab of the browser shows the planner, which a reload must not change.
  const wasPlanning = () => attempt(() => sessionStorage.getItem(Data.draft)) === "planning";
  const keepPlanning = (planning) => attempt(() => sessionStorage.setItem(Data.draft, planning ? "planning" : ""));

  return { useTeam, text, keep, wasFiled, keepFiled, tellsOfFiling, wasPlanning, keepPlanning };
})();

// The steps that can be undone and redone. A step is whatever the caller needs to restore it.
class Steps {
  static MOST = 200;
  past = [];
  future = [];

  record(step) {
    this.past = [...this.past, step].slice(-Steps.MOST);
    this.future = [];
  }

  undo(now) {
    this.future.push(now);
    return this.past.pop();
  }

  redo(now) {
    this.past.push(now);
    return this.future.pop();
  }
}
