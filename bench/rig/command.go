package rig

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"time"
)

// MeasureCommand is Command, and also returns the peak of the process's resident set.
// It reads /proc, because the figure that wait(2) gives includes the parent's peak.
func (s *Shop) MeasureCommand(ctx context.Context, args ...string) (stdout []byte, peak int64, err error) {
	var said, complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, s.Program, args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = s.Env, &said, &complaints
	if err := cmd.Start(); err != nil {
		return nil, 0, err
	}
	exited := make(chan error, 1)
	go func() { exited <- cmd.Wait() }()
	for {
		select {
		case err := <-exited:
			if err != nil {
				return nil, 0, fmt.Errorf("%w\n%s", err, &complaints)
			}
			return said.Bytes(), peak, nil
		case <-time.After(10 * time.Millisecond):
			soFar, _ := procBytes(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid), "VmHWM") // It fails once the process has ended.
			peak = max(peak, soFar)
		}
	}
}
