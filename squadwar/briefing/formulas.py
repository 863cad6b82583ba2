"""A check as data that the planner's script can run. `templates/pages/planner/formulas.js` is the interpreter.

A formula is written as a Python expression, and goes to the page as a tree: `count > 2` is `[">", "count", 2]`.
It may hold names, `a.b`, `a[b]`, lists, one `for` in a list, `if`, `and`, `or`, `not`, one comparison, `+ - * //`, and
calls of the interpreter's functions. `say("code", fact=...)` is a sentence. What is not there is None, and no error.
"""

from __future__ import annotations

import ast
from typing import Any

_SIGNS: dict[type, str] = {
    **{ast.And: "and", ast.Or: "or", ast.In: "in", ast.Eq: "==", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">"},
    **{ast.GtE: ">=", ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//"},
}
_OPPOSITES: dict[type, str] = {ast.NotIn: "in", ast.NotEq: "=="}


def _tree(node: ast.AST) -> Any:
    match node:
        case ast.Name(name):
            return name
        case ast.Constant(value):
            return ["'", value] if isinstance(value, str) else value
        case ast.Attribute(owner, name):
            tree = _tree(owner)
            return f"{tree}.{name}" if isinstance(tree, str) else ["[]", tree, ["'", name]]
        case ast.Subscript(owner, key):
            return ["[]", _tree(owner), _tree(key)]
        case ast.List(items):
            return ["list", *map(_tree, items)]
        case ast.ListComp(item, [ast.comprehension(ast.Name(name), items, tests)]):
            return ["for", name, _tree(items), ["and", *map(_tree, tests)], _tree(item)]
    return _operation(node)


def _operation(node: ast.AST) -> Any:
    match node:
        case ast.IfExp(test, then, otherwise):
            return ["if", _tree(test), _tree(then), _tree(otherwise)]
        case ast.UnaryOp(ast.Not(), operand):
            return ["not", _tree(operand)]
        case ast.BoolOp(sign, operands):
            return [_SIGNS[type(sign)], *map(_tree, operands)]
        case ast.Compare(left, [sign], [right]) if type(sign) in _OPPOSITES:
            return ["not", [_OPPOSITES[type(sign)], _tree(left), _tree(right)]]
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]):
            return [_SIGNS[type(sign)], _tree(left), _tree(right)]
        case ast.Call(ast.Name("say"), [ast.Constant(code)], facts):
            return ["say", code, {fact.arg: _tree(fact.value) for fact in facts}]
        case ast.Call(ast.Name(function), arguments, []):
            return [function, *map(_tree, arguments)]
    raise ValueError(f"A formula cannot hold {ast.unparse(node)}.")


def formula(source: str) -> Any:
    return _tree(ast.parse(source, mode="eval").body)


def said(key: str, /, **facts: str) -> str:
    """The formula for a sentence, from one for each of its facts. A key with no chapter is one of `orders`."""
    given = "".join(f", {name}={fact}" for name, fact in facts.items())
    code = key if "." in key else f"orders.{key}"
    return f"say({code!r}{given})"


def check(when: str, key: str, /, each: str = "", **facts: str) -> Any:
    """The tree that gives a sentence when a formula holds, perhaps for `each` such as `x in xs`."""
    sentence = said(key, **facts)
    return formula(f"[{sentence} for {each} if {when}]" if each else f"{sentence} if {when} else None")


def only_if(when: str, tree: Any) -> Any:
    """A check that is made only when a formula holds."""
    return ["if", formula(when), tree, None]
