package main

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"sudokubot/cmd/sudokubot/internal/config"
)

const healthTimeout = 5 * time.Second

func healthCommand() *cobra.Command {
	return withConfig(&cobra.Command{
		Use:   "health",
		Short: "Ask the running bot whether it is well",
		Long:  "Health prints the /healthz of the bot at http.listen, and exits 0 only if all is well.",
		Args:  arguments(0, "no arguments"),
	}, checkHealth)
}

func checkHealth(cmd *cobra.Command, _ []string, c config.Config) error {
	if c.Listen == "" {
		return errors.New("the bot serves no health check: set http.listen or SUDOKUBOT_HTTP_LISTEN")
	}
	host, port, err := net.SplitHostPort(c.Listen)
	if err != nil {
		return err
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	req, err := http.NewRequestWithContext(cmd.Context(), http.MethodGet, "http://"+net.JoinHostPort(host, port)+"/healthz", nil)
	if err != nil {
		return err
	}
	// A transport of its own, because the default one would go through HTTP_PROXY.
	client := http.Client{Timeout: healthTimeout, Transport: &http.Transport{DisableKeepAlives: true}}
	resp, err := client.Do(req)
	if err != nil {
		return fmt.Errorf("%w; is the bot running, with the same http.listen?", err)
	}
	defer resp.Body.Close()
	if _, err := io.Copy(cmd.OutOrStdout(), resp.Body); err != nil {
		return err
	}
	if resp.StatusCode != http.StatusOK {
		return fmt.Errorf("the bot is not well (%s); its log says why", resp.Status)
	}
	return nil
}
