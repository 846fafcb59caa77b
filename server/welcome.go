package server

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net"
	"os"

	"github.com/umpire-judge/umpire/server/internal/auth"
)

// welcome sees to the first organizer, and prints where to go.
func welcome(ctx context.Context, config Config, accounts *auth.Service, address net.Addr) error {
	token, err := accounts.SetupToken(ctx)
	if err != nil {
		return err
	}
	home := "http://" + homeHost(address)
	if config.TLSCert != "" {
		home = "https://" + homeHost(address)
	}
	greeting := "Umpire is running at " + home + "\n"
	switch {
	case token == "":
	case config.AdminPassword == "":
		greeting += "Create the organizer's account with this one-time link: " + home + "/setup?token=" + token + "\n"
	default:
		if _, err := accounts.SetUp(ctx, token, auth.AdminUsername, config.AdminPassword); err != nil {
			return fmt.Errorf("cannot create the organizer from UMPIRE_ADMIN_PASSWORD: %w", err)
		}
		greeting += "Created the organizer \"" + auth.AdminUsername + "\".\n"
	}
	_, err = fmt.Fprint(cmp.Or[io.Writer](config.Output, os.Stdout), greeting)
	return err
}

func homeHost(address net.Addr) string {
	if tcp, ok := address.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprintf("localhost:%d", tcp.Port)
	}
	return address.String()
}
