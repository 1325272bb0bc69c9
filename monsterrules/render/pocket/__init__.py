"""The pictures of Monster in My Pocket."""
