package rig

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// Memory is a process's resident set, in bytes.
type Memory struct{ Now, Peak int64 }

// Memory reads the resident set of a running replica.
func (r *Replica) Memory() (Memory, error) {
	status := fmt.Sprintf("/proc/%d/status", r.cmd.Process.Pid)
	now, nowErr := procBytes(status, "VmRSS")
	peak, peakErr := procBytes(status, "VmHWM")
	return Memory{now, peak}, errors.Join(nowErr, peakErr)
}

// Hardware names the processor, and gives the machine's memory in bytes.
func Hardware() (processor string, memory int64, err error) {
	processor, _ = procField("/proc/cpuinfo", "model name") // ARM has none.
	memory, err = procBytes("/proc/meminfo", "MemTotal")
	return processor, memory, err
}

func procField(file, name string) (string, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	for line := range strings.Lines(string(text)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value), nil
		}
	}
	return "", fmt.Errorf("%s has no %s", file, name)
}

func procBytes(file, name string) (int64, error) {
	value, err := procField(file, name)
	if err != nil {
		return 0, err
	}
	kilobytes, err := strconv.ParseInt(strings.TrimSuffix(value, " kB"), 10, 64)
	return kilobytes << 10, err
}

// CPU is processor time, user and system together.
type CPU struct{ Replica, Postgres, Rig time.Duration }

// Since is the time used after an earlier reading.
func (c CPU) Since(then CPU) CPU {
	return CPU{c.Replica - then.Replica, c.Postgres - then.Postgres, c.Rig - then.Rig}
}

// CPU reads the time used so far by a replica, by Postgres, and by this process.
func (r *Rig) CPU(ctx context.Context, replica *Replica) (CPU, error) {
	subject, subjectErr := readStat(replica.cmd.Process.Pid)
	self, selfErr := readStat(os.Getpid())
	database, err := r.postgresCPU(ctx)
	return CPU{subject.own, database, self.own}, errors.Join(subjectErr, selfErr, err)
}

func (r *Rig) postgresCPU(ctx context.Context) (total time.Duration, err error) {
	rows, _ := r.Admin.Query(ctx, `select pid from pg_stat_activity`) // CollectRows has the error.
	pids, err := pgx.CollectRows(rows, pgx.RowTo[int])
	if err != nil {
		return 0, err
	}
	var postmaster int
	for _, pid := range pids {
		// One that has just gone is among its parent's reaped children.
		if child, err := readStat(pid); err == nil {
			total, postmaster = total+child.own, child.parent
		}
	}
	parent, err := readStat(postmaster)
	return total + parent.own + parent.reaped, err
}

type stat struct {
	parent      int
	own, reaped time.Duration
}

// readStat reads fields 4 and 14 to 17 of proc_pid_stat(5).
func readStat(pid int) (stat, error) {
	const tick = 10 * time.Millisecond // USER_HZ
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return stat{}, err
	}
	fields := strings.Fields(string(text[strings.LastIndexByte(string(text), ')')+1:])) // from field 3
	var s stat
	var user, system, childUser, childSystem time.Duration
	_, err = fmt.Sscan(fields[1]+" "+strings.Join(fields[11:15], " "), &s.parent, &user, &system, &childUser, &childSystem)
	s.own, s.reaped = (user+system)*tick, (childUser+childSystem)*tick
	return s, err
}
