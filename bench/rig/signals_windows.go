package rig

import "syscall"

// Windows has no such signals, and says so when one is sent.
const freeze, thaw = syscall.Signal(0x13), syscall.Signal(0x12)
