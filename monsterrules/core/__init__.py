"""What every game shares. Private: the public names are in `monsterrules`."""
