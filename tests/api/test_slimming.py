from app.web.slimming import slim

SCRIPT = """/**
 * A comment.
 */
export function f(/** @type {number} */ n) {
  // Another.
  const url = "http://example.org/*";
  /* Before code. */ const art = `<path d="M0
    0"/>`;
  return n /* among code */ * 2;
}
"""


def test_a_script_loses_comments_and_indents_and_keeps_its_lines_and_strings():
    assert slim("f.js", {"f.js": SCRIPT.encode()}).decode().splitlines() == [
        *["", "", ""],
        "export function f(n) {",
        "",
        'const url = "http://example.org/*";',
        '/* Before code. */ const art = `<path d="M0',
        '0"/>`;',
        "return n /* among code */ * 2;",
        "}",
    ]


def test_a_style_sheet_takes_in_its_imports_and_their_pictures_are_still_found():
    files = {
        "game/style.css": b'@import url("port/port.css");\na {}',
        "game/port/port.css": b'@import url("../base.css");\nb { background: url("quay.svg"); fill: url("#sea") }',
        "game/base.css": b"c {}",
    }

    assert slim("game/style.css", files) == b'c {}\nb { background: url("port/quay.svg"); fill: url("#sea") }\na {}'
