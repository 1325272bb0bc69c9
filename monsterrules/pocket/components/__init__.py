"""What is in the box: the board, the cards and the spinner, and their files."""
