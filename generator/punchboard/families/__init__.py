"""The rule families. Each package holds one whole, behind the protocol of `play/family.py`.

A package's `__init__.py` imports nothing, as `--help` loads its `settings.py`.
"""
