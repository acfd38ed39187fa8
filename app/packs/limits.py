"""What a pack may hold. The largest built-in game takes a fifth of the size, and much less of the rest."""

BYTES = 2 * 1024 * 1024
"""Of the upload, of its TOML once unpacked, and of what is stored."""
FILES = 200
ZIP_ENTRIES = 1_000
FOLDERS = 8
NESTING = 24
ITEMS_PER_KIND = 1_000
ENTRIES = 100
"""In a list, or in a table inside an item."""
NUMBERS = (-99, 99)
"""Unless the game says otherwise for a key."""
DICE = 12
NAME = 60
WORD = 48
TEXT = 4_000
DRAWING = 6_000
FAULTS = 200
