package remote

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Config says how to reach NATS. All but URL are files.
type Config struct{ URL, Credentials, CA, Cert, Key string }

// Secrets lists the files that no submission may see.
func (c Config) Secrets() []string {
	return slices.DeleteFunc([]string{c.Credentials, c.Cert, c.Key}, func(file string) bool { return file == "" })
}

// Link is a connection to the broker. It reconnects by itself.
type Link struct {
	Conn   *nats.Conn
	Stream jetstream.JetStream
	// Address is the URL without its password or token.
	Address string

	lastFault atomic.Pointer[error]
}

// Connect fails for a setting that cannot work. A broker that is only away is waited for, in the background.
func Connect(ctx context.Context, config Config, name string, log *slog.Logger) (link *Link, err error) {
	link = &Link{}
	if link.Address, err = addressOf(config.URL); err != nil {
		return nil, err
	}
	options, err := config.security()
	if err != nil {
		return nil, err
	}
	options = append(options, link.reconnecting(name, log)...)
	if link.Conn, err = nats.Connect(config.URL, options...); isAway(err) {
		log.Warn("the broker does not answer; waiting for it", "address", link.Address, "error", err)
		link.Conn, err = nats.Connect(config.URL, append(options, nats.RetryOnFailedConnect(true))...)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot connect to NATS at %s: %w", link.Address, explained(err))
	}
	if link.Stream, err = jetstream.New(link.Conn); err == nil {
		err = link.CheckJetStream(ctx)
	}
	if err != nil {
		link.Conn.Close()
		return nil, err
	}
	return link, nil
}

func isAway(err error) bool {
	failure, isNetwork := errors.AsType[*net.OpError](err)
	return errors.Is(err, nats.ErrNoServers) || isNetwork && failure.Op == "dial"
}

func explained(err error) error {
	switch {
	case errors.Is(err, nats.ErrAuthorization):
		return fmt.Errorf("%w (give a user and password or a token in the URL, or a file with --nats-creds)", err)
	case strings.Contains(err.Error(), "x509:"):
		return fmt.Errorf("%w (--nats-ca names the authority to trust)", err)
	case strings.Contains(err.Error(), "certificate required"):
		return fmt.Errorf("%w (give one with --nats-cert and --nats-key)", err)
	}
	return err
}

// addressOf checks a list of URLs. Its errors do not quote them, since they may hold a password.
func addressOf(list string) (string, error) {
	var addresses []string
	for text := range strings.SplitSeq(list, ",") {
		if text = strings.TrimSpace(text); !strings.Contains(text, "://") {
			text = "nats://" + text
		}
		parsed, err := url.Parse(text)
		if err != nil || parsed.Hostname() == "" || !isPort(parsed.Port()) || strings.Contains(parsed.Path+parsed.RawQuery+parsed.Fragment, "@") ||
			!slices.Contains([]string{"nats", "tls", "ws", "wss"}, parsed.Scheme) {
			return "", errors.New("--nats takes a URL such as nats://host:4222 or tls://user:password@host:4222, " +
				"with special characters of the password percent-encoded")
		}
		addresses = append(addresses, parsed.Scheme+"://"+parsed.Host)
	}
	return strings.Join(addresses, ","), nil
}

func isPort(text string) bool {
	port, err := strconv.ParseUint(text, 10, 16)
	return text == "" || err == nil && port > 0
}

func (c Config) security() (options []nats.Option, err error) {
	if (c.Cert == "") != (c.Key == "") {
		return nil, errors.New("--nats-cert and --nats-key go together: give both, or neither")
	}
	if c.Cert != "" {
		options = append(options, nats.ClientCert(c.Cert, c.Key))
	}
	if c.CA != "" {
		options = append(options, nats.RootCAs(c.CA))
	}
	if c.Credentials == "" {
		return options, nil
	}
	content, err := os.ReadFile(c.Credentials)
	if err != nil {
		return nil, fmt.Errorf("--nats-creds: %w", err)
	}
	if strings.Contains(string(content), "NATS USER JWT") {
		return append(options, nats.UserCredentials(c.Credentials)), nil
	}
	seed, err := nats.NkeyOptionFromSeed(c.Credentials)
	if err != nil {
		return nil, fmt.Errorf("--nats-creds: %s is neither a .creds file nor an NKey seed: %w", c.Credentials, err)
	}
	return append(options, seed), nil
}

func (l *Link) reconnecting(name string, log *slog.Logger) []nats.Option {
	connected := func(*nats.Conn) {
		l.lastFault.Store(nil)
		log.Info("connected to the broker", "address", l.Address)
	}
	return []nats.Option{
		nats.Name(name), nats.MaxReconnects(-1), nats.ReconnectWait(heartbeatInterval() / 4), nats.IgnoreAuthErrorAbort(),
		nats.PingInterval(Timeout / 2), nats.MaxPingsOutstanding(3),
		// The library's 2 s for the greeting are too few on a busy machine, and a first connection that times out is fatal.
		nats.Timeout(10 * time.Second),
		// Nothing is buffered while the broker is away: it would be stale when it arrived.
		nats.ReconnectBufSize(-1),
		nats.ConnectHandler(connected), nats.ReconnectHandler(connected),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) {
			if err != nil {
				log.Warn("lost the broker; waiting for it", "address", l.Address, "error", err)
			}
		}),
		nats.ReconnectErrHandler(func(_ *nats.Conn, err error) {
			err = explained(err)
			if last := l.lastFault.Swap(&err); !isAway(err) && (last == nil || (*last).Error() != err.Error()) {
				log.Error("the broker refuses the connection", "address", l.Address, "error", err)
			}
		}),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			log.Warn("the broker reports a fault", "error", err)
		}),
	}
}

// Fault is nil while the broker is connected.
func (l *Link) Fault() error {
	if l.Conn.IsConnected() {
		return nil
	}
	if last := l.lastFault.Load(); last != nil {
		return fmt.Errorf("no connection to %s: %w", l.Address, *last)
	}
	return fmt.Errorf("no connection to %s", l.Address)
}

// CheckJetStream fails only if the broker is there, and says that it has no JetStream.
func (l *Link) CheckJetStream(ctx context.Context) error {
	if !l.Conn.IsConnected() {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	_, err := l.Stream.AccountInfo(ctx)
	if errors.Is(err, jetstream.ErrJetStreamNotEnabled) || errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount) {
		return fmt.Errorf("NATS at %s has no JetStream for this account: start it as `nats-server -js`", l.Address)
	}
	return nil
}
