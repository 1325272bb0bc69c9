"""The pictures of I've Created a Monster."""
