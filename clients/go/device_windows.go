package oncepaid

import (
	"syscall"
	"unsafe"
)

// machineID uses package syscall because golang.org/x/sys would make every app need the newest Go.
func machineID() string {
	path, _ := syscall.UTF16PtrFromString(`SOFTWARE\Microsoft\Cryptography`) // Only a NUL fails.
	name, _ := syscall.UTF16PtrFromString("MachineGuid")
	var key syscall.Handle
	// Without KEY_WOW64_64KEY, a 32-bit app sees another key, which has no such value.
	if syscall.RegOpenKeyEx(syscall.HKEY_LOCAL_MACHINE, path, 0, syscall.KEY_QUERY_VALUE|syscall.KEY_WOW64_64KEY, &key) != nil {
		return ""
	}
	defer func() { _ = syscall.RegCloseKey(key) }()
	var value [64]uint16
	kind, size := uint32(0), uint32(unsafe.Sizeof(value))
	if syscall.RegQueryValueEx(key, name, nil, &kind, (*byte)(unsafe.Pointer(&value[0])), &size) != nil || kind != syscall.REG_SZ {
		return ""
	}
	return syscall.UTF16ToString(value[:])
}
