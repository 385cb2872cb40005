//go:build unix

package rig

import "syscall"

const freeze, thaw = syscall.SIGSTOP, syscall.SIGCONT
