"""Both games in a browser. Start it from a checkout with: python -m examples.web"""
