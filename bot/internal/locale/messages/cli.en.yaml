# Results on the command line
cut-short-explanation: The {{.Limit}} time limit cut the explanation short; raise it with --time-limit.
cut-short-marking: The {{.Limit}} time limit cut the marking short; raise it with --time-limit.
cut-short-steps: The {{.Limit}} time limit cut the steps short; raise it with --time-limit.
cut-short-list:
  one: The {{.Limit}} time limit cut the list short after {{.N}} solution; raise it with --time-limit.
  other: The {{.Limit}} time limit cut the list short after {{.N}} solutions; raise it with --time-limit.
steps-stuck: No technique that I know applies from here.
