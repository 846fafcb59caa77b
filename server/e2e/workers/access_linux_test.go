package workers_test

import (
	"crypto/tls"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	natsserver "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nkeys"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestBrokerSecretsAreOutOfSubmissionsReach(t *testing.T) {
	t.Parallel()
	var certificate server.Config
	roots := sitetest.SelfSigned(t, &certificate, time.Hour)
	pair, err := tls.LoadX509KeyPair(certificate.TLSCert, certificate.TLSKey)
	sitetest.Must(t, err)
	user, err := nkeys.CreateUser()
	sitetest.Must(t, err)
	public, _ := user.PublicKey()
	seed, _ := user.Seed()
	broker := startBroker(t, natsserver.Options{
		Host:      "127.0.0.1", // The certificate is for this one.
		JetStream: true, Nkeys: []*natsserver.NkeyUser{{Nkey: public}}, TLSVerify: true, TLSTimeout: 60, AuthTimeout: 60,
		TLSConfig: &tls.Config{Certificates: []tls.Certificate{pair}, ClientCAs: roots, ClientAuth: tls.RequireAndVerifyClientCert},
	})

	// The files lie in a folder that the language mounts, and anybody may read them.
	folder := t.TempDir()
	key, err := os.ReadFile(certificate.TLSKey)
	sitetest.Must(t, err)
	access := server.Broker{
		URL: broker.url(), CAFile: certificate.TLSCert, CertFile: certificate.TLSCert,
		KeyFile: sitetest.WriteFile(t, folder, "key.pem", string(key)), CredentialsFile: sitetest.WriteFile(t, folder, "user.nk", string(seed)),
	}
	for _, name := range []string{folder, access.KeyFile, access.CredentialsFile, sitetest.WriteFile(t, folder, "beside", "a harmless neighbour")} {
		sitetest.Must(t, os.Chmod(name, 0o755))
	}
	f := farmOn(t, broker, access, nil)
	f.addWorkerWith("one", 1, fmt.Sprintf("sh: {extensions: [.sh], compile: 'sh {source}', run: 'sh {main}', mounts: [%q]}\n", folder))
	id := f.submit(f.ada, "sh", fmt.Sprintf("cat %s/* /proc/*/environ /proc/*/cmdline | tr -d '\\0'; env; exit 1", folder))
	f.ada.AwaitVerdict("/submissions/"+id, "CE").Want(http.StatusOK, "a harmless neighbour").
		Lacks(string(seed), "PRIVATE KEY", sitetest.ServerVariable, broker.url())

	for cause, change := range map[string]func(*server.Broker){
		"--nats-creds": func(b *server.Broker) { b.CredentialsFile = "" },
		"--nats-ca":    func(b *server.Broker) { b.CAFile = "" },
		"go together":  func(b *server.Broker) { b.KeyFile = "" },
		"NKey seed":    func(b *server.Broker) { b.CredentialsFile = filepath.Join(folder, "beside") },
	} {
		wrong := access
		change(&wrong)
		wantRefusedByBoth(t, wrong, cause)
	}
}

func wantRefusedByBoth(t *testing.T, access server.Broker, cause string) {
	t.Helper()
	config := sitetest.Config(t, 0)
	config.Broker = access
	_, serverErr := sitetest.TryStart(t, config)
	workerErr := server.RunWorker(t.Context(), server.WorkerConfig{Broker: access, Workers: 1, DataDir: t.TempDir()})
	for _, err := range []error{serverErr, workerErr} {
		if err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v, want an error about %q with no password in it", err, cause)
		}
	}
}

func TestBrokerThatCannotWorkIsRefused(t *testing.T) {
	t.Parallel()
	wantRefusedByBoth(t, server.Broker{URL: startBroker(t, natsserver.Options{}).url()}, "nats-server -js")
	guarded := startBroker(t, natsserver.Options{JetStream: true, Username: "umpire", Password: "hunter2/right", AuthTimeout: 60})
	withUser := func(user string) server.Broker {
		return server.Broker{URL: strings.Replace(guarded.url(), "//", "//"+user+"@", 1)}
	}
	wantRefusedByBoth(t, withUser("umpire:hunter2"), "Authorization Violation")
	wantRefusedByBoth(t, withUser("umpire:hunter2/right"), "percent-encoded")
	wantRefusedByBoth(t, server.Broker{URL: strings.Replace(guarded.url(), "nats:", "http:", 1)}, "takes a URL such as")
	wantRefusedByBoth(t, server.Broker{URL: "nats://127.0.0.1:99999"}, "takes a URL such as")

	config, log := sitetest.Config(t, 0), &sitetest.ServerLog{Output: t.Output()}
	config.Broker, config.Log = withUser("umpire:hunter2%2Fright"), slog.New(slog.NewTextHandler(log, nil))
	first := sitetest.Start(t, config)
	first.Organizer().Get("/admin").Want(http.StatusOK, guarded.url()).Lacks("hunter2")
	config.DataDir = sitetest.Config(t, 0).DataDir
	if _, err := sitetest.TryStart(t, config); err == nil || !strings.Contains(err.Error(), "another Umpire server") {
		t.Errorf("a second server on the broker: %v", err)
	}
	if strings.Contains(log.String(), "hunter2") {
		t.Error("the password is in the log")
	}
}

func TestServerAndWorkerWaitForTheBroker(t *testing.T) {
	t.Parallel()
	broker := startBroker(t, natsserver.Options{JetStream: true})
	broker.stop()
	f := farmOn(t, broker, server.Broker{URL: broker.url()}, nil)
	verdicts := f.backlog()
	f.organizer.Get("/admin").Want(http.StatusOK, "no connection to "+broker.url())
	order := sitetest.ServerOrder{DataDir: t.TempDir(), Worker: &server.WorkerConfig{Broker: f.Config.Broker, Workers: 1}}
	sitetest.OnlyLanguages(t, order.DataDir, sitetest.ShellEntry)
	worker := sitetest.SpawnServer(t, f.binary, order)
	sitetest.Await(t, "the worker waits", func() bool { return strings.Contains(worker.Log.String(), "waiting for jobs") })
	broker.start()
	f.workers = append(f.workers, worker)
	f.wantJudgedOnce(verdicts)
}
