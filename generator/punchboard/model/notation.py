"""Raised and lowered text as plain Unicode: H₂O, x²."""

_RAISED = dict(
    zip("0123456789+-−–=()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ", strict=True)
) | {sign: sign for sign in "°®™′*"}
_LOWERED = dict(zip("0123456789+-−–=()aehklmnopstx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕₖₗₘₙₒₚₛₜₓ", strict=True))


def shifted(text: str, up: bool) -> str:
    """Raises or lowers a text. Where Unicode lacks one of the signs, the whole is written ^(…) or _(…)."""
    core, signs = text.strip(), _RAISED if up else _LOWERED
    if all(sign in signs for sign in core):
        return text.replace(core, "".join(signs[sign] for sign in core))
    return text.replace(core, f"{'^' if up else '_'}({core})")
