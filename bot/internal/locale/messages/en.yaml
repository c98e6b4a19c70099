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
hours-minutes: "{{.Large}} h {{.Small}} min"
minutes-seconds: "{{.Large}} min {{.Small}} s"
when: "{{.Weekday}} {{.Date}} at {{.Time}} ({{.Zone}})"
weekday-monday: Mon
weekday-tuesday: Tue
weekday-wednesday: Wed
weekday-thursday: Thu
weekday-friday: Fri
weekday-saturday: Sat
weekday-sunday: Sun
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
command-rate: Rate how hard a puzzle is
command-hint: Get a nudge, one stage at a time
command-new: Make a new puzzle
command-daily: Post a puzzle here every day
command-daily-on: Switch the daily puzzle on, or change it (admins)
command-daily-off: Switch the daily puzzle off, keeping the scores (admins)
command-daily-now: Post today's puzzle now (admins)
command-daily-status: Show the daily puzzle's settings and next post
command-daily-add: Queue a puzzle of your own (admins)
command-answer: Answer the daily puzzle, in private
command-top: Show the daily standings
command-stats: Show your own record
command-forget: Delete all that I keep about you
command-settings: Show or change this chat's settings
command-settings-auto: Whether bare pastes are answered (admins)
command-settings-pin: Whether the daily post is pinned (admins)
command-help: Show what I can do
menu-solve: Solve Sudoku
menu-count: Count Solutions
menu-check: Check Sudoku
menu-hint: Sudoku Hint
option-level: How hard
option-time: The time of day, such as 09:00 or 9am
option-zone: The time zone, such as Europe/Berlin, tokyo or UTC+8
option-value: On or off
option-answer: The 18 digits of the two marked rows, or the whole grid
option-puzzle: 81 characters with 0 or . for blanks, nine rows, or a player link
option-attempt: Your grid, finished or not
option-file: A .txt, .sdk, .sdm, .ss or .csv file of puzzles
option-private: Show the reply only to you

# Buttons and pictures
button-play: Play online
button-solutions: List solutions
button-hint: Hint
button-technique: Which technique?
button-step: Show the step
button-next: Next step
button-reveal: Solution
button-answer: Answer
button-standings: Standings
button-add: Add puzzles
alt-new: A new Sudoku puzzle. The message has its 81 characters.
alt-daily: Daily Sudoku {{.Number}}, with rows {{.Upper}} and {{.Lower}} marked. The message has its 81 characters.
alt-hint: The Sudoku grid, with the step that the message describes marked on it.
alt-solution: The solved Sudoku grid.
alt-puzzle: The Sudoku puzzle, with any cells that the message names marked.
alt-clash: The Sudoku grid, with the clashing cells marked.
alt-attempt: Your Sudoku grid, with any mistakes marked.

# Help, and requests that get no answer
help-intro: "Paste a Sudoku, as 81 characters or nine rows, and I solve it. A command takes its puzzle after it, or as a reply. Try this one:"
help-line: "{{.Command}} – {{.Does}}"
pointer: I see no Sudoku there. Paste 81 characters or nine rows, with 0 or . for blanks, or send {{.Help}}.
unlikely: That has the shape of a Sudoku but doesn't look like one. To have it solved anyway, put {{.Solve}} before it.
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
no-pictures-here: "I may not send pictures here, so this is the grid without its marks:"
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
count-several: More than one solution
count-unique: 1 solution (unique)
count-exact:
  one: "{{.N}} solution"
  other: "{{.N}} solutions"
count-at-least:
  one: At least {{.N}} solution
  other: At least {{.N}} solutions
count-at-least-why: The {{.Limit}} time limit cut the count short.
count-unsettled-why: The {{.Limit}} time limit ran out before I could tell whether it is unique.
count-unknown: No answer in time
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
  one: "{{.N}} cell varies: {{.Cells}}."
  other: "{{.N}} cells vary: {{.Cells}}."
varying-shaded:
  one: The shaded cell varies.
  other: The {{.N}} shaded cells vary.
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
list-unfinished:
  one: The {{.Limit}} time limit left {{.N}} line unfinished; the file marks it.
  other: The {{.Limit}} time limit left {{.N}} lines unfinished; the file marks them.
result-unfinished: out of time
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

# Ratings and new puzzles
level-easy: easy
level-medium: medium
level-hard: hard
level-expert: expert
level-extreme: extreme
level-ramp: ramp (easy on Monday, expert at the weekend)
unknown-level: I don't know that level. Choose {{.Levels}}.
new-title: New puzzle
rating: Rated {{.Rating}} ({{.Level}})
rating-why: "Hardest technique: {{.Technique}}."
rating-or-more: Rated {{.Rating}} or more ({{.Level}})
rating-or-more-why: It needs more than the hardest technique I know, the {{.Technique}}.
rating-at-least: Rated at least {{.Rating}} (at least {{.Level}})
rating-at-least-why: "The {{.Limit}} time limit ran out. Hardest technique so far: {{.Technique}}."
rating-none: No rating
rating-finished: The grid is already finished.
rate-not-unique: Only a puzzle with exactly one solution has a rating. {{.Count}} shows how to mend it.

# Hints
hint-title: Hint
hint-where: Look at {{.House}}.
hint-technique: "Technique: {{.Technique}}."
hint-step: "{{.Technique}}: {{.Why}}"
hint-arrows: "Solid arrow: if not this, then that. Dashed: if this, then not that."
hint-leads-to:
  one: One step later, {{.Result}}.
  other: "{{.N}} steps later, {{.Result}}."
hint-not-unique: This grid has more than one solution, so logic can't finish it. Check that no given is missing; {{.Count}} shows which cells vary.
hint-stuck: The next step needs a harder technique than any I know (rated 9.0 or more), so I have no hint here.
hint-finished: That grid is finished and right. Well done!
result-place: "{{.Cell}} is {{.Digit}}"
result-eliminate: "{{.Cells}} can't be {{.Digits}}"
why-full-house: "{{.House}} has one empty cell left, so {{.Result}}."
why-hidden-single: "{{.Digit}} fits nowhere else in {{.House}}, so {{.Result}}."
why-naked-single: every other digit is ruled out of {{.Cell}}, so {{.Result}}.
why-locked: the {{.Digit}} of {{.House}} must lie in {{.Cover}}, so {{.Result}}.
why-direct-locked: the {{.Digit}} of {{.House}} must lie in {{.Cover}}, which leaves {{.Digit}} one place in {{.Other}}, so {{.Result}}.
why-direct-hidden: "{{.House}} has room for {{.Digits}} only in {{.Cells}}, which leaves its {{.Other}} only one place, so {{.Result}}."
why-naked: "{{.Cells}} can hold only {{.Digits}}, which uses those up in {{.House}}, so {{.Result}}."
why-hidden: "{{.House}} has room for {{.Digits}} only in {{.Cells}}, so they fill those cells: {{.Result}}."
why-fish: the {{.Digit}}s of {{.Houses}} must lie in {{.Cover}}, leaving those lines no other {{.Digit}}, so {{.Result}}.
why-wing: whichever digit {{.Cell}} takes, {{.Cells}} is {{.Digit}}, so {{.Result}}.
why-unique: if {{.Cells}} held only {{.Digits}}, the two could swap for a second solution, so {{.Escape}}; therefore {{.Result}}.
why-bug: if every cell had just two candidates, each twice in every house, the solution could not be unique, so {{.Escape}}; therefore {{.Result}}.
escape: "{{.Extra}} must hold"
escape-naked: "{{.Extra}} must hold, which with {{.Support}} uses up {{.Digits}} in {{.House}}"
escape-hidden: "{{.Extra}} must hold, which leaves {{.Support}} to take the rest of {{.Digits}} in {{.House}}"
escape-locked: "{{.Extra}} must hold, while the other of those two cells is the {{.Digit}} of {{.House}}"
why-aligned: with {{.Assumed}}, every way to fill {{.Cells}} repeats a digit or leaves {{.Support}} with none, so {{.Result}}.
why-two-links: "{{.Digit}} has two places in each of {{.Houses}}, and {{.Cells}} can't both take it, so {{.First}} or {{.Last}} is {{.Digit}}; therefore {{.Result}}."
why-chain: if {{.First}} is not {{.FirstDigit}}, the chain puts {{.LastDigit}} in {{.Last}}, so one of the two holds; either way {{.Result}}.
why-loop: round this closed loop either all the solid discs or all the hollow ones are true; either way {{.Result}}.
why-by-cell: whichever digit {{.Cell}} takes, the chains agree that {{.Result}}.
why-by-house: wherever the {{.Digit}} of {{.House}} goes, the chains agree that {{.Result}}.
why-either-way: whether or not {{.Cell}} is {{.Digit}}, the chains agree that {{.Result}}.
why-contradiction: if {{.Cell}} were {{.Digit}}, {{.Last}} would both be and not be {{.LastDigit}}, so {{.Result}}.
why-contradiction-not: if {{.Cell}} were not {{.Digit}}, {{.Last}} would both be and not be {{.LastDigit}}, so {{.Result}}.
technique-full-house: full house
technique-hidden-single: hidden single
technique-direct-pointing: direct pointing
technique-direct-claiming: direct claiming
technique-direct-hidden-pair: direct hidden pair
technique-naked-single: naked single
technique-direct-hidden-triple: direct hidden triple
technique-pointing: pointing candidates
technique-claiming: claiming candidates
technique-naked-pair: naked pair
technique-x-wing: X-wing
technique-hidden-pair: hidden pair
technique-naked-triple: naked triple
technique-swordfish: swordfish
technique-hidden-triple: hidden triple
technique-xy-wing: XY-wing
technique-xyz-wing: XYZ-wing
technique-unique-rectangle: unique rectangle
technique-unique-loop: unique loop
technique-naked-quad: naked quad
technique-jellyfish: jellyfish
technique-hidden-quad: hidden quad
technique-bug: BUG (bivalue universal grave)
technique-aligned-pair-exclusion: aligned pair exclusion
technique-x-cycle: X-cycle
technique-y-cycle: Y-cycle
technique-skyscraper: skyscraper
technique-two-string-kite: two-string kite
technique-turbot-fish: turbot fish
technique-x-chain: X-chain
technique-w-wing: W-wing
technique-xy-chain: XY-chain
technique-alternating-chain: alternating inference chain
technique-continuous-loop: continuous loop
technique-aligned-triple-exclusion: aligned triple exclusion
technique-nishio: Nishio
technique-cell-forcing-chain: cell forcing chain
technique-region-forcing-chain: region forcing chain
technique-dynamic-forcing-chain: dynamic forcing chain

# Settings
admins-only: Only an admin of that chat can do this, since it changes things for everyone there.
admin-unknown: I couldn't check whether you are an admin, so nothing was changed. Please try again.
setting-auto-on: "Auto is on: I answer pasted puzzles here."
setting-auto-off: "Auto is off: I answer only commands here, such as {{.Solve}}."
setting-pin-on: "Pin is on: I pin the daily post, if I have the right to."
setting-pin-off: "Pin is off: I don't pin the daily post."
settings-usage: An admin can change them with {{.Settings}} auto on|off and {{.Settings}} pin on|off.

# Running a daily
daily-usage: "Use {{.Daily}} with on, off, now, status or add. For example: {{.Daily}} on 09:00 Europe/Berlin hard"
daily-none: No daily puzzle is on here. An admin can start one with {{.Daily}} on 09:00 Europe/Berlin
daily-no-puzzle: No daily puzzle has gone out here lately. {{.Daily}} status shows when the next is due.
daily-already-posted: Today's puzzle has already gone out. {{.Daily}} status shows when the next is due.
daily-cannot-post: I can't post here on my own. Add me to this server, and let me view this text channel, send messages and attach files in it.
daily-wrong-time: I need a time of day first, such as 09:00 or 9am.
daily-wrong-zone: I need a time zone that I know after the time, such as Europe/Berlin, tokyo or UTC+8.
daily-wrong-level: I don't know that level. Choose {{.Levels}}.
daily-suggestions: Did you mean {{.Zones}}?
daily-example: "For example: {{.Daily}} on 09:00 Europe/Berlin hard"
daily-on: The daily puzzle is on
daily-off: The daily puzzle is off
daily-schedule: "Every day at {{.Time}} ({{.Zone}}), level {{.Level}}."
daily-was: "It was at {{.Time}} ({{.Zone}}), level {{.Level}}. The scores are kept."
daily-next: "Next post: {{.When}}."
daily-queued:
  one: "{{.N}} puzzle of your own is queued."
  other: "{{.N}} puzzles of your own are queued."
daily-switched-off: The daily puzzle is off. The scores are kept, and an open puzzle still closes on time.
daily-now: Today's puzzle is on its way.
daily-failure: "The last post failed on {{.When}}: {{.Why}}."
failure-gone: I could no longer reach this chat, so I switched the daily off
failure-no-rights: I lack the rights to post here; an admin can grant them
failure-rejected: the platform refused the message
failure-unreachable: the platform could not be reached
failure-missed: I was not running
failure-internal: I could not store the puzzle; my host should check the disk
add-privately: Press the button to send me your puzzles where nobody else sees them.
add-in-the-open: Everyone could see that puzzle, so I did not queue it. Press the button to send it privately.
add-prompt:
  one: Paste your puzzles here within a minute, and I'll queue them for that chat. Later, use /daily add here.
  other: Paste your puzzles here within {{.N}} minutes, and I'll queue them for that chat. Later, use /daily add here.
add-done:
  one: Queued at position {{.Position}} ({{.Level}}).
  other: Queued {{.N}} puzzles; the last is at position {{.Position}}.
add-refused: "Puzzle {{.Number}} was not queued: {{.Why}}."
add-no-solution: it has no solution
add-not-unique: it has more than one solution
add-finished: it has no blanks
add-duplicate: it has been queued or posted here before
add-guarded: it is an open daily puzzle
add-full: the queue is full, at {{.Max}}
add-timed-out: the time limit ran out while I rated it
add-failed: I couldn't store it
form-add-title: Queue daily puzzles
form-add-label: Puzzles with exactly one solution

# Playing a daily
post-title: "Daily Sudoku #{{.Number}}"
post-how: Answer with rows {{.Upper}} and {{.Lower}}. Closes {{.Closes}}.
post-closed: "Daily Sudoku #{{.Number}} has closed"
form-answer-title: Answer the daily Sudoku
form-answer-label: The two marked rows (18 digits), or the grid
answer-prompt:
  one: Send me the 18 digits of rows {{.Upper}} and {{.Lower}}, or the whole grid. You have one try.
  other: Send me the 18 digits of rows {{.Upper}} and {{.Lower}}, or the whole grid. You have {{.N}} tries.
answer-privately: "Answers are private: press the button to send yours."
answer-no-puzzle: I know of no open daily puzzle here. Press Answer under a daily post first.
answer-closed: "Daily #{{.Number}} closed {{.Closes}}. Press Answer under the newest post."
answer-unreadable: I need the 18 digits of rows {{.Upper}} and {{.Lower}}, or the whole grid. That cost you no try.
answer-edited: An edit doesn't count as an answer. Please send it as a new message; that cost you no try.
answer-elsewhere: That answers another chat's daily. Press Answer under its post and send it again; that cost you no try.
answer-right: "You are finisher {{.Rank}} of daily #{{.Number}}, in {{.Took}}. Streak: {{.Streak}}."
answer-again: "You have already solved daily #{{.Number}}, as finisher {{.Rank}}."
answer-wrong:
  one: That's not right. You have {{.N}} try left.
  other: That's not right. You have {{.N}} tries left.
answer-last-wrong: That's not right, and it was your last try. The solution comes {{.Closes}}.
answer-out-of-tries: "You have no tries left for daily #{{.Number}}. The solution comes {{.Closes}}."
answer-late: "Too late: daily #{{.Number}} closed {{.Closes}}."
answer-late-right: "Right, but too late to count: daily #{{.Number}} closed {{.Closes}}."
anonymous: I can't tell who you are. Please send that from your own account.
hush: Please keep answers private, and delete that one so that it spoils nobody's puzzle. I did not score it; press the button to send it.
hush-deleted: I removed an answer so that it spoils nobody's puzzle. I did not score it; press the button to send it privately.
guard: That's an open daily puzzle, so I'm keeping quiet about it until it closes, {{.Closes}}. Good luck!
guard-mistake: There is a mistake in that grid. It's an open daily puzzle, so I won't say where.
guard-no-mistake: No mistake so far. It's an open daily puzzle, so that's all I'll say.
guard-hint: That's an open daily puzzle, so I say only where to look and which technique.
no-finishers: No finishers.
more-finishers: {one: "…and {{.N}} more.", other: "…and {{.N}} more."}
no-name: (no name)
top-days: {one: Today, other: "Last {{.N}} days"}
top-leader:
  one: "{{.N}} solved, streak {{.Streak}}"
  other: "{{.N}} solved, streak {{.Streak}}"
stats-none: You have not solved a daily puzzle here yet.
stats-solved: {one: "{{.N}} daily solved", other: "{{.N}} dailies solved"}
stats-streak: "Streak: {{.Streak}} (best {{.Best}})."
stats-times: "Fastest: {{.Best}}. Average: {{.Average}}."
forgotten: I have deleted all that I kept about you.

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

# Results on the command line
cut-short: The {{.Limit}} time limit cut this short; raise it with --time-limit.
steps-stuck: No technique that I know applies from here.
