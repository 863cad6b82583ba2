"""Chapter T: lasting damage, factories and the GM's targets."""
