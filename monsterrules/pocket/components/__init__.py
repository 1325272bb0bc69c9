"""What is in the box: the board, the cards and the spinner, as values."""
