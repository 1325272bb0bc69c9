"""The table, with routes of plain HTTP added for scripts. Start it with: python -m examples.web"""
