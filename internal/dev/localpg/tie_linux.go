package localpg

import (
	"os/exec"
	"syscall"
)

// startTied starts cmd, and has the kernel ask it for an immediate shutdown when the calling thread ends.
func startTied(cmd *exec.Cmd) (untie func(), err error) {
	cmd.SysProcAttr.Pdeathsig = syscall.SIGQUIT
	return func() {}, cmd.Start()
}
