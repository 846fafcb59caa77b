package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"
)

// Sandbox makes boxes. It is safe for concurrent use.
type Sandbox struct {
	scratch  *lease
	hidden   []string
	identity *identity
	cgroups  hierarchy // nil without cgroups
	mode     Mode
}

// Open clears away what crashed processes left, and proves that a box can be made. Otherwise it returns an
// *UnavailableError.
func Open(config Config) (*Sandbox, error) {
	if err := checkKernel(); err != nil {
		return nil, err
	}
	scratch, err := leaseScratch(config.ScratchParent)
	if err != nil {
		return nil, err
	}
	s := &Sandbox{scratch: scratch, identity: findIdentity()}
	s.hidden = hiddenPaths(append([]string{scratch.path}, config.Hide...))
	s.mode.OwnUID, s.mode.MaxStack = s.identity.privileged(), liftStackLimit()
	if config.NoCgroup {
		s.mode.WhyNoCgroup = "they are switched off"
	} else if s.cgroups, err = openHierarchy(); err != nil {
		s.mode.WhyNoCgroup = err.Error()
	} else {
		s.mode.Cgroup = s.cgroups.version()
	}
	box, err := s.NewBox(Spec{Memory: 64 * MiB, Disk: MiB, Tasks: 1})
	if err == nil {
		err = box.Close()
	}
	if err != nil {
		return nil, errors.Join(diagnose(err), s.Close())
	}
	return s, nil
}

func (s *Sandbox) Mode() Mode { return s.mode }

// Scratch is a private folder that goes away at Close or, after a crash, at the next Open.
func (s *Sandbox) Scratch() string { return s.scratch.path }

// Close removes the scratch folder and the cgroups. Close all boxes first.
func (s *Sandbox) Close() error {
	err := s.scratch.release()
	if s.cgroups != nil {
		err = errors.Join(err, s.cgroups.close())
	}
	return err
}

// liftStackLimit removes a hard limit that a shell's `ulimit -s` left, if this process may. Otherwise it returns it.
func liftStackLimit() Size {
	var stack unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_STACK, &stack) != nil || stack.Max == unix.RLIM_INFINITY ||
		unix.Setrlimit(unix.RLIMIT_STACK, &unix.Rlimit{Cur: stack.Cur, Max: unix.RLIM_INFINITY}) == nil {
		return 0
	}
	return Size(stack.Max)
}

// rootFolder is the empty folder on which each agent, in its own mount namespace, builds its root.
const rootFolder = "root"

func leaseScratch(parent string) (*lease, error) {
	parent, err := filepath.Abs(parent)
	if err == nil {
		err = os.MkdirAll(parent, 0o700)
	}
	var volume unix.Statfs_t
	if err == nil {
		err = unix.Statfs(parent, &volume)
	}
	if err != nil {
		return nil, fmt.Errorf("make the scratch folder: %w", err)
	}
	if volume.Flags&unix.ST_NOEXEC != 0 {
		return nil, &UnavailableError{
			Cause: parent + " is mounted noexec, so compiled programs cannot start from it",
			Fix:   "choose a folder on another file system, with --data for a site and XDG_CACHE_HOME otherwise",
		}
	}
	scratch, err := newLease(parent, 0o700, os.RemoveAll)
	if err != nil {
		return nil, fmt.Errorf("make the scratch folder: %w", err)
	}
	if err := os.Mkdir(filepath.Join(scratch.path, rootFolder), 0o700); err != nil {
		return nil, errors.Join(err, scratch.release())
	}
	return scratch, nil
}

// FreeSpace is the room left on a folder's disk, or 0 if that is unknown.
func FreeSpace(folder string) Size {
	var volume unix.Statfs_t
	_ = unix.Statfs(folder, &volume)
	return Size(volume.Bavail) * Size(volume.Bsize)
}

// Linux 5.14 counts RLIMIT_NPROC per user namespace, and has every call that the agent uses.
const oldestMajor, oldestMinor = 5, 14

func checkKernel() error {
	var system unix.Utsname
	if err := unix.Uname(&system); err != nil {
		return err
	}
	release := unix.ByteSliceToString(system.Release[:])
	var major, minor int
	if _, err := fmt.Sscanf(release, "%d.%d", &major, &minor); err != nil {
		return fmt.Errorf("read the kernel version %q: %w", release, err)
	}
	if major < oldestMajor || major == oldestMajor && minor < oldestMinor {
		return &UnavailableError{
			Cause: fmt.Sprintf("the sandbox needs Linux %d.%d or later, and this is %s", oldestMajor, oldestMinor, release),
			Fix:   "upgrade the kernel",
		}
	}
	return nil
}

// namespaceSwitches are the settings by which systems forbid user namespaces.
var namespaceSwitches = []struct {
	name, forbidding, allowing string
	bindsRoot                  bool
}{
	{"user.max_user_namespaces", "0", "15000", true},
	{"kernel.unprivileged_userns_clone", "0", "1", false},
	{"kernel.apparmor_restrict_unprivileged_userns", "1", "0", false},
}

// diagnose finds out why the first box failed.
func diagnose(failure error) error {
	for _, setting := range namespaceSwitches {
		value, _ := os.ReadFile("/proc/sys/" + strings.ReplaceAll(setting.name, ".", "/"))
		if strings.TrimSpace(string(value)) != setting.forbidding || os.Geteuid() == 0 && !setting.bindsRoot {
			continue
		}
		fix := fmt.Sprintf("run `sudo sysctl -w %s=%s`", setting.name, setting.allowing)
		if !setting.bindsRoot {
			fix += ", or start Umpire as root"
		}
		return &UnavailableError{
			Cause: fmt.Sprintf("user namespaces are forbidden by %s=%s", setting.name, setting.forbidding),
			Fix:   fix,
		}
	}
	return &UnavailableError{
		Cause: fmt.Sprintf("user namespaces or mounts in them are refused (%v)", failure),
		Fix: "in a container, start it with --privileged; under systemd, remove RestrictNamespaces=, " +
			"ProtectKernelTunables= and ProtectProc=; in a chroot, start Umpire outside it",
	}
}
