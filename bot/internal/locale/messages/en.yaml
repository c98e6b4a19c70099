# The English catalogue. Every other language has the same keys and placeholders.

# The language's own name, then others that /settings language takes
language-names: English, 英文, 英语

# Punctuation, numbers and names
number-separator: ","
list-separator: ", "
group-separator: ", "
clause-separator: "; "
sentence-separator: " "
detail-separator: " · "
sentence: "{{.Text}}."
list-and: "{{.Rest}} and {{.Last}}"
list-or: "{{.Rest}} or {{.Last}}"
list-more: "{{.N}} more"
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
box-1: top left
box-2: top middle
box-3: top right
box-4: middle left
box-5: centre
box-6: middle right
box-7: bottom left
box-8: bottom middle
box-9: bottom right
times-2: two
times-3: three
times-4: four
times-5: five
times-6: six
times-7: seven
times-8: eight
times-9: nine

# Menus. A command's line in /help must not wrap on a phone. Other descriptions
# have at most 100 characters, and a menu entry 32.
command-solve: Solve, and count solutions
command-count: Check uniqueness, no spoiler
command-check: Mark your attempt
command-solutions: List every solution
command-rate: Rate the difficulty
command-hint: Get a nudge
command-new: Make a new puzzle
command-daily: Post a puzzle every day
command-daily-on: Switch the daily puzzle on, or change it (admins)
command-daily-off: Switch the daily puzzle off, keeping the scores (admins)
command-daily-now: Post today's puzzle now (admins)
command-daily-status: Show the daily puzzle's settings and next post
command-daily-add: Queue a puzzle of your own (admins)
command-answer: Answer the daily puzzle
command-top: Show the daily standings
command-stats: Show your daily record
command-forget: Delete all your data
command-settings: Set language and more
command-settings-language: The language of my replies here (admins)
command-settings-auto: Whether bare pastes are answered (admins)
command-settings-pin: Whether the daily post is pinned (admins)
command-help: Show what I can do
menu-solve: Solve Sudoku
menu-count: Count Solutions
menu-check: Check Sudoku
menu-hint: Sudoku Hint
option-level: How hard; medium if left out
option-ramp: How hard; if left out, ramp, from easy on Monday to expert at the weekend
option-time: The time of day, such as 09:00 or 9am
option-zone: The time zone, such as Europe/Berlin, tokyo or UTC+8
option-switch: On or off
option-language: One language for everyone here, or auto for each person's own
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
button-count: How to mend it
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
help-intro: "Paste a Sudoku, as one line or nine rows, and I solve it. Try this one:"
help-line: "{{.Command}} – {{.Does}}"
help-how: Put the puzzle after the command, or reply to the puzzle with the command.
help-how-menu: Fill in a command's puzzle, or open a message's menu and choose Apps.
for-example: "For example:"
pointer: I see no Sudoku there. Paste 81 digits or nine rows, with 0 for a blank, or send {{.Help}}.
unlikely: That has a Sudoku's shape but doesn't look like one. To solve it anyway, put {{.Solve}} before it.
unknown-command: I don't know that command. Send {{.Help}} for the list.
privacy-mode: |-
  Privacy mode hides pasted puzzles from me here.
  Send {{.Solve}} with a puzzle, or as a reply to one.
  To have every paste answered, make me an admin, or ask my host to turn privacy off with BotFather's /setprivacy and add me again.
busy: I'm too busy right now. Please send that again in a minute.
slow-down: That's too much at once, so I'll skip your messages for half a minute. Please send the rest after that.
apology: Sorry, something went wrong on my side. Please try again.
failed: Sorry, I couldn't reach my records, so nothing was changed. Please try again later.
not-allowed: I'm not enabled here. Ask my host to allow this chat.
stale-button: That button or link no longer works. Please send the puzzle or command again.
out-of-time: The {{.Limit}} time limit ran out before I had an answer. Please try again.
no-pictures-here: "I may not send pictures here (an admin can allow it), so this is the grid without its marks:"
no-files-here: I may not send files here. Ask me in a private chat.

# Reading
no-puzzle: "I found no puzzle. Reply to one with the command, or put it after the command, like so:"
no-puzzle-menu: "I found no puzzle. Fill in the command's puzzle, like so:"
broken-puzzle: "That's not quite a puzzle: {{.Cause}}. Send nine rows of nine, or 81 digits like so:"
near-miss: "That's not quite a puzzle: {{.Cause}}. Edit your message or send it again."
cannot-read: "I can't read this; paste the digits like so, with 0 for a blank:"
cannot-read-because: "I can't read this: {{.Cause}}. Paste the digits of a classic Sudoku like so:"
too-many-puzzles:
  one: This command takes one puzzle at a time.
  other: This command takes up to {{.N}} puzzles at a time. Please send fewer.
one-or-two-grids: "That is too many grids. Send one, or two: the puzzle and your attempt."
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
count-unknown-why: The {{.Limit}} time limit ran out before I found a solution or ruled one out. Please try again.
count-estimate: "More than one solution: about {{.About}} (estimated, ±{{.Margin}}%)"
count-estimate-why: I proved at least {{.N}}; too many for the {{.Limit}} time limit.
first-solution: first shown

# Explanations
clashes: There are {{.Clashes}}.
clash: "{{.Times}} {{.Digit}}s in {{.House}}: {{.Cells}}"
clash-more:
  one: and {{.N}} more clash
  other: and {{.N}} more clashes
clash-next: Correct that and send it again.
typo:
  one: "Probably a typo: removing {{.Items}} makes it solvable."
  other: "Probably a typo: removing any one of {{.Items}} makes it solvable."
typo-unique:
  one: "Probably a typo: removing {{.Items}} makes it unique."
  other: "Probably a typo: removing any one of {{.Items}} makes it unique."
typo-also: Removing {{.Items}} instead leaves several solutions.
typo-none: At least two givens are wrong, since removing any one doesn't help. Check them against your source.
varying:
  one: "{{.N}} cell varies: {{.Items}}."
  other: "{{.N}} cells vary: {{.Items}}."
repair: "Adding {{.Items}} makes it unique:"
minimal: "{{.Clues}} clues, none redundant."
redundant:
  one: "{{.Clues}} clues, {{.N}} redundant: it stays unique without {{.Items}}."
  other: "{{.Clues}} clues, {{.N}} redundant: it stays unique without any one of {{.Items}}."

# The same under a picture, where the list would be long
marked-typo: "Probably a typo: removing any one of the {{.N}} framed givens makes it solvable."
marked-typo-unique: "Probably a typo: removing any one of the {{.N}} framed givens makes it unique."
marked-typo-also: Removing one of the {{.N}} shaded givens instead leaves several solutions.
marked-varying: The {{.N}} shaded cells vary.
marked-repair: "Adding {{.N}} clues makes it unique:"
marked-redundant: "{{.Clues}} clues, {{.N}} redundant: it stays unique without any one of those in brackets."
marked-check-changed: You altered the {{.N}} framed givens.
marked-check-wrong: The {{.N}} red cells are wrong.

# Lists of solutions and of puzzles
solutions-all:
  one: The only solution.
  other: All {{.N}} solutions, in reading order.
solutions-capped:
  one: The first solution in reading order. That is a chat's cap; add a clue to narrow down the rest.
  other: The first {{.N}} solutions in reading order. That is a chat's cap; add a clue to narrow down the rest.
solutions-timed-out:
  one: The first solution in reading order. The {{.Limit}} time limit ran out, so there may be more.
  other: The first {{.N}} solutions in reading order. The {{.Limit}} time limit ran out, so there may be more.
list-total: {one: "{{.N}} puzzle", other: "{{.N}} puzzles"}
list-unique: "{{.N}} unique"
list-several: "{{.N}} with several solutions"
list-none: "{{.N}} with none"
list-unreadable: "{{.N}} unreadable"
list-unsettled: "{{.N}} not settled within the {{.Limit}} time limit"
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
check-rank-of: It is solution {{.Rank}} of {{.N}}, in reading order.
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
  one: You altered the given {{.Items}}.
  other: You altered the givens {{.Items}}.
check-wrong:
  one: "{{.Items}} is wrong."
  other: "{{.Items}} are wrong."
check-broken-puzzle: The puzzle itself has no solution, so I can't mark an attempt.

# Ratings and new puzzles
level-easy: easy
level-medium: medium
level-hard: hard
level-expert: expert
level-extreme: extreme
level-ramp: ramp
new-title: New puzzle
rating: Rated {{.Rating}} ({{.Level}})
rating-why: "Hardest technique: {{.Technique}}."
rating-or-more: Rated {{.Rating}} or more ({{.Level}})
rating-or-more-why: It needs more than the hardest technique I know, the {{.Technique}}.
rating-at-least: Rated at least {{.Rating}} (at least {{.Level}})
rating-at-least-why: "The {{.Limit}} time limit ran out. Hardest technique so far: {{.Technique}}."
rating-none: No rating
rating-finished: The grid is already finished. Send the puzzle as it began.
rate-not-unique: Only a puzzle with exactly one solution has a rating.

# Hints
hint-title: Hint
hint-where: Look at {{.House}}.
hint-where-box: Look at {{.House}} ({{.Place}}).
hint-technique: "Technique: {{.Technique}}."
hint-step: "{{.Technique}}: {{.Why}}"
hint-arrows: "Solid arrow: if not this, then that. Dashed: if this, then not that."
hint-leads-to:
  one: One step later, {{.Result}}.
  other: "{{.N}} steps later, {{.Result}}."
hint-not-unique: This grid has more than one solution, so logic can't finish it. Check that no given is missing.
hint-stuck: The next step is beyond the techniques I know (rated 9.0 or more). I can show the solution instead.
hint-finished: That grid is finished and right. Well done! {{.New}} makes another.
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
escape-locked: "{{.Extra}} must hold, and the {{.Digit}} of {{.House}} lies in those two cells"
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
admins-only: Only an admin of the chat can do this. Please ask one.
admin-unknown: I couldn't check whether you are an admin, so nothing was changed. Please try again.
switch-on: "on"
switch-off: "off"
language-auto: auto
setting-language-auto: "Language is auto: I answer each person in their own, if I can."
setting-language-fixed: "Language is English, for everyone here."
setting-auto-on: "Auto is on: I answer pasted puzzles here."
setting-auto-off: "Auto is off: I answer only commands here, such as {{.Solve}}."
setting-pin-on: "Pin is on: I pin the daily post, if I have the right to."
setting-pin-off: "Pin is off: I don't pin the daily post."
settings-usage: "An admin can change one like so:"
settings-unknown: I don't know that setting.
settings-unknown-value: I don't know that value. After {{.Command}}, put {{.Values}}.

# Running a daily
daily-usage: "Use {{.Daily}} with on, off, now, status or add. For example:"
example-zone: Europe/Berlin
daily-none: "No daily puzzle is on here. An admin can start one like so:"
daily-no-puzzle: No daily puzzle has gone out here lately. {{.Daily}} status shows when the next is due.
daily-already-posted: Today's puzzle has already gone out. {{.Daily}} status shows when the next is due.
daily-cannot-post: I can't post here on my own. Add me to this server, and let me view this text channel, send messages and attach files in it.
wrong-time: I need a time of day first, such as 09:00 or 9am.
wrong-zone: I need a time zone after the time, such as Europe/Berlin, tokyo or UTC+8.
wrong-level: I don't know that level. Choose {{.Levels}}.
daily-suggestions: Did you mean {{.Zones}}?
daily-on: The daily puzzle is on
daily-off: The daily puzzle is off
daily-schedule: "Every day at {{.Time}} ({{.Zone}}), level {{.Level}}."
daily-ramp: ramp (easy on Monday, expert at the weekend)
daily-was: "It was at {{.Time}} ({{.Zone}}), level {{.Level}}. The scores are kept."
daily-restart: "An admin can start it again like so:"
daily-next: "Next post: {{.When}}."
daily-queued:
  one: "{{.N}} puzzle of your own is queued."
  other: "{{.N}} puzzles of your own are queued."
daily-switched-off: The daily puzzle is off. The scores are kept, and an open puzzle still closes on time.
daily-now: Today's puzzle is posted.
daily-now-pending: Today's puzzle is on its way. If it doesn't come, {{.Daily}} status says why.
daily-failure: "The last post failed on {{.When}}: {{.Why}}."
failure-gone: I could no longer reach this chat, so I switched the daily off
failure-no-rights: I lack the rights to post here. An admin can grant them, then send {{.Daily}} now
failure-rejected: the platform refused the message. {{.Daily}} now tries again
failure-unreachable: the platform could not be reached. I keep trying
failure-missed: I was not running. That day breaks no streak
failure-internal: I could not store the puzzle. Ask my host to check the disk
add-privately: Press the button to send me your puzzles where nobody else sees them.
add-in-the-open: Everyone could see that puzzle, so I did not queue it. Press the button to send it privately.
add-prompt:
  one: Paste your puzzles here within a minute, and I'll queue them for that chat. Later, use /daily add here.
  other: Paste your puzzles here within {{.N}} minutes, and I'll queue them for that chat. Later, use /daily add here.
add-done: Queued at position {{.Position}} ({{.Level}}).
add-done-several: Queued {{.N}} puzzles; the last is at position {{.Position}}.
add-refused: "Puzzle {{.Number}} was not queued: {{.Why}}."
add-no-solution: it has no solution. Send it with {{.Count}} to see how to mend it
add-not-unique: it has more than one solution. Send it with {{.Count}} to see how to mend it
add-finished: it has no blanks. Send the puzzle, not its solution
add-duplicate: it has been queued or posted here before. Send another
add-guarded: it is an open daily puzzle. Send another
add-full: the queue is full, at {{.Max}}. Send it once some have been posted
add-timed-out: the time limit ran out while I rated it. Send it again
add-failed: I couldn't store it. Send it again later
form-add-title: Queue daily puzzles
form-add-label: Puzzles with exactly one solution

# Playing a daily
post-title: "Daily Sudoku #{{.Number}}"
post-how: Press Answer and send rows {{.Upper}} and {{.Lower}}. Closes {{.Closes}}.
post-closed: "Daily Sudoku #{{.Number}} has closed"
post-solution: solution shown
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
answer-late: "Too late: daily #{{.Number}} closed {{.Closes}}. Press Answer under the newest post."
answer-late-right: "Right, but too late to count: daily #{{.Number}} closed {{.Closes}}."
anonymous: I can't tell who you are. Please send that from your own account.
hush: "Answers are private, so I did not score that one. Please delete it, and press the button to send it."
hush-deleted: I removed an answer, unscored, so that it spoils nobody's puzzle. Press the button to send it privately.
guard: That's an open daily puzzle, so I keep quiet until it closes, {{.Closes}}. Good luck!
guard-mistake: There is a mistake in that grid. It's an open daily puzzle, so I won't say where.
guard-no-mistake: No mistake so far. It's an open daily puzzle, so that's all I'll say.
guard-hint: That's an open daily puzzle, so I say only where to look and which technique.
no-finishers: No finishers.
no-finishers-yet: No finishers yet.
more-finishers: "…and {{.N}} more."
no-name: (no name)
top-days: {one: Today, other: "Last {{.N}} days"}
top-leader: "{{.N}} solved, streak {{.Streak}}"
stats-none: You have not solved a daily puzzle here yet. Press Answer under a daily post to play.
stats-solved: {one: "{{.N}} daily solved", other: "{{.N}} dailies solved"}
stats-streak: "Streak: {{.Streak}} (best {{.Best}})."
stats-times: "Fastest: {{.Best}}. Average: {{.Average}}."
forgotten: I have deleted all that I kept about you.

# The chat in a terminal
terminal-greeting: |-
  This is sudokubot. Paste a Sudoku, as 81 characters or nine rows, and press Enter. Try this one:

    {{.Puzzle}}

  /help lists the commands. Type a button's number to press it. Ctrl-D leaves.
terminal-you: You
terminal-waiting: (Go on with the puzzle, or press Enter on an empty line to send this as it is.)
terminal-picture: "Picture: {{.Path}}"
terminal-file: "File: {{.Path}}"
terminal-link: "{{.Label}}: {{.URL}}"
terminal-too-long: That message is over 1 MB, so I skipped it. "sudokubot solve FILE" takes a list of any length.

# Results on the command line
cut-short: The {{.Limit}} time limit cut this short; raise it with {{.Flag}}.
steps-stuck: No technique that I know applies from here.
