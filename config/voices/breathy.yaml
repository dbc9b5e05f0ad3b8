version: 1
breath: 0.25
