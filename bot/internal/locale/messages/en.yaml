# Punctuation, numbers and names
number-separator: ","
list-separator: ", "
clause-separator: "; "
sentence-separator: " "
detail-separator: " · "
sentence: "{{.Text}}."
list-and: "{{.Rest}} and {{.Last}}"
list-or: "{{.Rest}} or {{.Last}}"
list-more: {one: "{{.N}} more", other: "{{.N}} more"}
seconds: "{{.N}} s"
milliseconds: "{{.N}} ms"
house-row: row {{.N}}
house-column: column {{.N}}
house-box: box {{.N}}
times-2: two
times-3: three
times-4: four
times-5: five
times-6: six
times-7: seven
times-8: eight
times-9: nine

# Menus: at most 100 characters; 32 for a menu entry
command-solve: Show the solution and count the solutions
command-count: Check uniqueness, without showing the solution
command-check: Mark a grid, or an attempt at a puzzle
command-solutions: List every solution in a file
command-help: Show what I can do
menu-solve: Solve Sudoku
menu-count: Count Solutions
menu-check: Check Sudoku
option-puzzle: 81 characters with 0 or . for blanks, nine rows, or a player link
option-attempt: Your grid, finished or not
option-file: A .txt, .sdk, .sdm, .ss or .csv file of puzzles
option-private: Show the reply only to you

# Buttons and pictures
button-play: Play online
button-solutions: List solutions
alt-solution: The solved Sudoku grid.
alt-puzzle: The Sudoku puzzle, with any cells that the message names marked.
alt-clash: The Sudoku grid, with the clashing cells marked.
alt-attempt: Your Sudoku grid, with any mistakes marked.

# Help, and requests that get no answer
help-intro: "Paste a Sudoku, as 81 characters or nine rows, and I solve it. A command takes its puzzle after it, or as a reply. Try this one:"
help-line: "{{.Command}} – {{.Does}}"
pointer: I see no Sudoku there. Paste 81 characters or nine rows, with 0 or . for blanks, or send {{.Help}}.
unknown-command: I don't know that command. {{.Help}} lists mine.
privacy-mode: |-
  Privacy mode hides pasted puzzles from me here. Send {{.Solve}} with a puzzle, or as a reply to one.
  To have every paste answered, make me an admin. Or my host can turn privacy off with BotFather's /setprivacy and add me again.
busy: I'm too busy right now. Please send that again in a minute.
slow-down: That's more than I can take from one person, so I'll skip your messages for half a minute.
apology: Sorry, something went wrong on my side with that message. Please try again.
failed: Sorry, I couldn't reach my records, so nothing was changed. Please try again later.
not-allowed: This bot's host has not enabled it here.
stale-button: That button or link no longer works. Please send the puzzle or command again.
out-of-time: The {{.Limit}} time limit ran out before I had an answer. Please try again.
no-files-here: I'm not allowed to send files here. Ask me in a private chat.

# Reading
no-puzzle: "I found no puzzle. Put 81 characters or nine rows after the command, or reply to a message that holds them:"
broken-puzzle: "That's not quite a puzzle: {{.Cause}}. Send nine rows of nine, or 81 characters like so:"
near-miss: "That's not quite a puzzle: {{.Cause}}. Edit your message or send it again."
cannot-read: "I can't read this; paste the digits like so, with 0 or . for blanks:"
cannot-read-because: "I can't read this: {{.Cause}}. Paste the digits of a classic Sudoku like so:"
too-many-puzzles:
  one: This command takes one puzzle at a time.
  other: This command takes up to {{.N}} puzzles at a time. Please send fewer.
one-or-two-grids: Please send one grid, or two, the puzzle and your attempt.
file-too-large: That's too large. I take up to {{.MB}} MB and {{.Puzzles}} puzzles at a time, so please split it.
file-not-text: I can't read that file as lines of text. Save it as UTF-8 or UTF-16, or paste the digits.
file-not-downloaded: I couldn't download that file. Please send it again.
fault-cells:
  one: it has {{.N}} cell, not 81
  other: it has {{.N}} cells, not 81
fault-link-cells:
  one: the link holds {{.N}} cell, not 81
  other: the link holds {{.N}} cells, not 81
fault-row:
  one: row {{.Row}} has {{.N}} cell
  other: row {{.Row}} has {{.N}} cells
fault-rows:
  one: it has {{.N}} row, not 9
  other: it has {{.N}} rows, not 9
fault-letter: cell {{.Number}} ({{.Cell}}) is the letter {{.Character}}
fault-character: cell {{.Number}} ({{.Cell}}) is the character {{.Character}}
fault-size: the grid is {{.N}}×{{.N}}, not 9×9
fault-link: the link holds no plain 9×9 grid
fault-rounded: a spreadsheet rounded it to a number; format its column as text

# Counts
no-solution: No solution
count-unique: 1 solution (unique)
count-exact:
  one: "{{.N}} solution"
  other: "{{.N}} solutions"
count-at-least:
  one: At least {{.N}} solution
  other: At least {{.N}} solutions
count-at-least-why: The {{.Limit}} time limit cut the count short.
count-unsettled-why: The {{.Limit}} time limit ran out before I could tell whether it is unique.
count-unknown: Count unknown (at least 0)
count-unknown-why: The {{.Limit}} time limit ran out before I found a solution or ruled one out.
count-estimate: "More than one solution: about {{.About}} (estimated, ±{{.Margin}}%)"
count-estimate-why:
  one: I proved at least {{.N}}; the rest are too many to count within the {{.Limit}} time limit.
  other: I proved at least {{.N}}; the rest are too many to count within the {{.Limit}} time limit.
first-solution: The picture shows the first in reading order.

# Explanations
clashes: There are {{.Clashes}}.
clash: "{{.Times}} {{.Digit}}s in {{.House}}: {{.Cells}}"
clash-more:
  one: and {{.N}} more clash
  other: and {{.N}} more clashes
typo:
  one: "Probably a typo: removing {{.Cells}} makes it solvable."
  other: "Probably a typo: removing any one of {{.Cells}} makes it solvable."
typo-unique:
  one: "Probably a typo: removing {{.Cells}} makes it unique."
  other: "Probably a typo: removing any one of {{.Cells}} makes it unique."
typo-also:
  one: Removing {{.Cells}} instead leaves several solutions.
  other: Removing {{.Cells}} instead leaves several solutions.
typo-none: Removing any one given doesn't help, so at least two are wrong.
varying:
  one: "{{.N}} cell varies."
  other: "{{.N}} cells vary."
repair:
  one: "Adding {{.Clues}} makes it unique:"
  other: "Adding {{.Clues}} makes it unique:"
minimal: "{{.Clues}} clues, none redundant."
redundant:
  one: "{{.Clues}} clues, {{.N}} redundant: it stays unique without {{.Cells}}."
  other: "{{.Clues}} clues, {{.N}} redundant: it stays unique without any one of {{.Cells}}."

# Lists of solutions and of puzzles
solutions-all:
  one: The only solution.
  other: All {{.N}} solutions, in reading order.
solutions-capped:
  one: The first solution in reading order. There are more, but that is my cap for a chat.
  other: The first {{.N}} solutions in reading order. There are more, but that is my cap for a chat.
solutions-timed-out:
  one: The first solution in reading order. The {{.Limit}} time limit ran out, so there may be more.
  other: The first {{.N}} solutions in reading order. The {{.Limit}} time limit ran out, so there may be more.
list-total: {one: "{{.N}} puzzle", other: "{{.N}} puzzles"}
list-unique: {one: "{{.N}} unique", other: "{{.N}} unique"}
list-several: {one: "{{.N}} with several solutions", other: "{{.N}} with several solutions"}
list-none: {one: "{{.N}} with none", other: "{{.N}} with none"}
list-unreadable: {one: "{{.N}} unreadable", other: "{{.N}} unreadable"}
list-unsettled:
  one: "{{.N}} not settled within the {{.Limit}} time limit"
  other: "{{.N}} not settled within the {{.Limit}} time limit"
list-withheld:
  one: "{{.N}} skipped as an open daily puzzle"
  other: "{{.N}} skipped as open daily puzzles"
result-line: line {{.Line}}
result-at-least: at least {{.N}}
result-unsettled: not settled in time
result-withheld: "skipped: an open daily puzzle"

# Checking
check-finished: Finished and right
check-correct: Correct
check-rank-of:
  one: It is solution {{.Rank}} of {{.N}}, in reading order.
  other: It is solution {{.Rank}} of {{.N}}, in reading order.
check-rank: It is solution {{.Rank}} in reading order; the puzzle has several.
check-one-of-many: The puzzle has too many solutions for me to say which one this is.
check-no-mistake: No mistake so far
check-blank:
  one: It can still be completed; {{.N}} cell is empty.
  other: It can still be completed; {{.N}} cells are empty.
check-mistake: There is a mistake
check-dead-end: This grid can no longer be completed. Send the original puzzle with it and I'll show you where.
check-mistakes: {one: "{{.N}} mistake", other: "{{.N}} mistakes"}
check-changed:
  one: You altered the given {{.Cells}}.
  other: You altered the givens {{.Cells}}.
check-wrong:
  one: "{{.Cells}} is wrong."
  other: "{{.Cells}} are wrong."
check-broken-puzzle: The puzzle itself has no solution, so I can't mark an attempt. {{.Count}} shows what is wrong with it.
