"""The search, its heuristic and the grades of deals."""
