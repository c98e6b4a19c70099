# The chat in a terminal
terminal-greeting: |-
  This is sudokubot. Paste a Sudoku, as 81 characters or nine rows, and press Enter. Try this one:

    {{.Puzzle}}

  /help lists the commands. Type a button's number to press it. Ctrl-D leaves.
terminal-waiting: (Go on with the puzzle, or press Enter on an empty line to send this as it is.)
terminal-picture: "Picture: {{.Path}}"
terminal-file: "File: {{.Path}}"
terminal-link: "{{.Label}}: {{.URL}}"
terminal-too-long: That message is over 1 MB, so I skipped it. "sudokubot solve FILE" takes a list of any length.
