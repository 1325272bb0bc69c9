"""A brute-force walker that shares no code with the library.

It lists every string of steps and jumps on the grid, and then strikes out what each clause bans.
A stride is the space stepped onto, and the space then stood on: the same, or the far mouth.
"""

FAR = {"Io": "Vo", "Vo": "Io", "So": "No", "No": "So"}


def walk(board, origin, spin, options, rivals=(), protected=()):
    """Every legal route, as a tuple of (space, jumped)."""
    cells = {
        f"{'abcdefghijklmnopqrstuvwxyz'[x]}{y + 1}": cell
        for y, line in enumerate(board.splitlines())
        for x, cell in enumerate(line.split())
        if cell != "."
    }
    where = {cell: name for name, cell in cells.items()}
    far = {where[near]: where[other] for near, other in FAR.items()}

    def strides_from(space):
        for dx, dy in (0, 1), (0, -1), (1, 0), (-1, 0):
            onto = f"{chr(ord(space[0]) + dx)}{int(space[1:]) + dy}"
            if onto in cells:
                yield onto, onto
            if onto in far:
                yield onto, far[onto]

    def exact(strides):
        left = spin
        for onto, stood in strides:
            if left == 0:
                return False
            left -= 1
            if onto != stood and options.tunnel_cost == 1 and left:
                left -= 1
        return left == 0

    def takes_the_tunnels(strides):
        must_jump = strides if options.tunnel_entry == "forced" else strides[-1:]
        return all(onto != stood for onto, stood in must_jump if onto in far)

    def keeps_going(strides):
        if options.backtracking == "no_revisit":
            used = [origin, *(space for stride in strides for space in set(stride))]
            return len(used) == len(set(used))
        if options.backtracking == "no_reverse":
            before = [origin, *(stood for _, stood in strides)]
            return not any(
                strides[i + 1][0] == before[i] and strides[i][0] == strides[i][1]
                for i in range(len(strides) - 1)
            )
        return True

    def unblocked(strides):
        passed = [stood for _, stood in strides[:-1]]
        shielded = any(cells[space].endswith("f") and space in protected for space in passed)
        crowded = any(space in rivals and cells[space] != "*" for space in passed)
        return not {"none": False, "active_field": shielded, "all_leaders": shielded or crowded}[
            options.blocking
        ]

    def lands(strides):
        return not cells[strides[-1][1]].endswith("f")

    every, longest = [], [()]
    for _ in range(spin):
        longest = [(*s, step) for s in longest for step in strides_from(s[-1][1] if s else origin)]
        every += longest
    return {
        tuple(
            step
            for onto, stood in strides
            for step in ([(onto, False)] if onto == stood else [(onto, False), (stood, True)])
        )
        for strides in every
        if all(rule(strides) for rule in (exact, lands, takes_the_tunnels, keeps_going, unblocked))
    }
