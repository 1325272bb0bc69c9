"""Turning what people save, paste and type into plain text."""
