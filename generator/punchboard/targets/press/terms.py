"""What the writer and the preflight agree on. It imports nothing, so the preflight's workers load no drawing code."""

STANDARD = "PDF/X-1a:2003"

RICH_BLACK = 0.7
"""Text with this much black would blur if the other inks were under it, and gains nothing from them."""

SOURCE_DPI = "PunchboardSourceDPI"
"""The entry of a patch that tells the preflight how fine the pictures in it were."""
