//go:build !darwin && !windows

package oncepaid

func machineID() string { return machineIDIn("/etc/machine-id", "/var/lib/dbus/machine-id") }
