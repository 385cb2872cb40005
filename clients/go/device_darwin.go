package oncepaid

import (
	"context"
	"os/exec"
	"time"
)

func machineID() string {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	output, _ := exec.CommandContext(ctx, "/usr/sbin/ioreg", "-rd1", "-c", "IOPlatformExpertDevice").Output() // A failure prints no id.
	return platformUUID(string(output))
}
