type: default
time: 2s
memory: 256m
checker_type: testlib
checker: checker.cc
subtasks:
  - score: 100
    type: min
    cases:
