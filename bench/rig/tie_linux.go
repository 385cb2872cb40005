package rig

import "syscall"

// tied has the kernel kill a replica whose rig was killed.
func tied() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
