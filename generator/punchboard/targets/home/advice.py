"""How to print the files, in a few lines for the closing summary."""

from punchboard.targets.home.setup import Setup


def advice(setup: Setup, with_start_page: bool) -> str:
    lines = [f"Print on {setup.paper_title} at actual size (100%); {_sides(setup)}."]
    if printer := setup.printer_name:
        shift = f", whose backs land {setup.drift[0]:g} mm across and {setup.drift[1]:g} mm down" * any(setup.drift)
        lines.append(f"Made for the printer “{printer}”{shift}; for another, use --printer NAME or --printer none.")
    if with_start_page:
        lines.append("Read start-here.pdf first; whole-kit.pdf prints them in one job.")
    return "\n  ".join(lines)


def _sides(setup: Setup) -> str:
    edge = setup.flip.replace("-", " ")
    if setup.by_hand:
        first = "first" if setup.duplex == "manual" else "last"
        return (
            f"of a two-sided file print the first half, turn the sheets over on the {edge},\n"
            f"  and print the rest with the {first} sheet going in first"
        )
    if setup.duplex == "fold":
        return "print one-sided, then fold, glue and cut"
    return "print one-sided" if setup.duplex == "none" else f"two-sided files flip on the {edge}"
