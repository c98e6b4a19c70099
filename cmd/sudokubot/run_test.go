//go:build unix

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"sudokubot/cmd/sudokubot/internal/config"
)

const telegramToken = "123456:made-up-for-a-test-0123456789abcdefg"

// quietTelegram is a Bot API on which nothing ever happens.
func quietTelegram(w http.ResponseWriter, r *http.Request) {
	result := "true"
	switch path.Base(r.URL.Path) {
	case "getMe":
		result = `{"id":123456,"is_bot":true,"username":"test_bot","can_read_all_group_messages":true}`
	case "getWebhookInfo":
		result = `{"url":""}`
	case "getUpdates":
		time.Sleep(50 * time.Millisecond)
		result = "[]"
	}
	fmt.Fprintf(w, `{"ok":true,"result":%s}`, result)
}

// runOn returns "sudokubot run" with Telegram served by api, and any further settings.
func runOn(t *testing.T, api http.HandlerFunc, settings string) *exec.Cmd {
	server := httptest.NewServer(api)
	t.Cleanup(server.Close)
	cmd := command(t, "run")
	cmd.Env = append(cmd.Env, "TELEGRAM_TOKEN="+telegramToken)
	settings = fmt.Sprintf("telegram: {api_url: %q}\nlog: {format: json}\n%s", server.URL, settings)
	if err := os.WriteFile(filepath.Join(cmd.Dir, config.DefaultFile), []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	return cmd
}

// listening starts cmd, and returns the address that its log gives for /healthz.
func listening(t *testing.T, cmd *exec.Cmd) (address string) {
	cmd.Env = append(cmd.Env, "SUDOKUBOT_HTTP_LISTEN=127.0.0.1:0")
	log, err := cmd.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewScanner(log); lines.Scan(); {
		var record struct{ Address string }
		if err := json.Unmarshal(lines.Bytes(), &record); err != nil {
			t.Fatalf("log line %q: %v", lines.Text(), err)
		}
		if record.Address != "" {
			go io.Copy(io.Discard, log) //nolint:errcheck // it ends with the process
			return record.Address
		}
	}
	t.Fatal("the bot stopped before it listened")
	return ""
}

// awaitHealth runs "sudokubot health" until its output holds want.
func awaitHealth(t *testing.T, address, want string) (out string, status int) {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		cmd := command(t, "health")
		cmd.Env = append(cmd.Env, "SUDOKUBOT_HTTP_LISTEN="+address)
		text, _ := cmd.Output()
		if out = string(text); strings.Contains(out, want) {
			return out, cmd.ProcessState.ExitCode()
		}
	}
	t.Fatalf("health printed %q; want %q", out, want)
	return "", 0
}

func stopWith(t *testing.T, cmd *exec.Cmd, signal os.Signal) {
	if err := cmd.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Wait(); err != nil {
		t.Errorf("after %v: %v; want status 0", signal, err)
	}
}

func TestRunIsHealthyUntilStopped(t *testing.T) {
	cmd := runOn(t, quietTelegram, "")
	address := listening(t, cmd)
	if out, status := awaitHealth(t, address, `"ok":true`); status != exitOK {
		t.Errorf("health: status %d, %s; want 0", status, out)
	}
	backup := command(t, "backup", "copy.db")
	backup.Dir = cmd.Dir
	if out, err := backup.CombinedOutput(); err != nil {
		t.Errorf("backup of a running bot: %v: %s", err, out)
	}
	stopWith(t, cmd, syscall.SIGTERM)
}

func TestOneUnusablePlatformLeavesTheOther(t *testing.T) {
	cmd := runOn(t, quietTelegram, "discord: {token: made-up, api_url: 'user:hunter22@localhost'}\n")
	address := listening(t, cmd)
	awaitHealth(t, address, `"telegram":"ok"`)
	out, status := awaitHealth(t, address, "line 3: discord.api_url")
	if status != exitFailure || strings.Contains(out, "hunter22") {
		t.Errorf("health: status %d, %s; want 1, and no password", status, out)
	}
	stopWith(t, cmd, os.Interrupt)
}

func TestSecondSignalDoesNotWait(t *testing.T) {
	// One message, whose reply is never accepted: a clean stop would take 8 s.
	replying := make(chan struct{}, 1)
	var delivered atomic.Bool
	cmd := runOn(t, func(w http.ResponseWriter, r *http.Request) {
		switch method := path.Base(r.URL.Path); {
		case method == "getUpdates" && !delivered.Swap(true):
			fmt.Fprintf(w, `{"ok":true,"result":[{"update_id":1,"message":{"message_id":1,"date":%d,
				"from":{"id":7},"chat":{"id":7,"type":"private"},"text":"hello"}}]}`, time.Now().Unix())
		case method == "sendMessage":
			_, _ = io.Copy(io.Discard, r.Body) // until then, the server cannot see the client leave
			select {
			case replying <- struct{}{}:
			default:
			}
			<-r.Context().Done()
		default:
			quietTelegram(w, r)
		}
	}, "")
	listening(t, cmd)
	<-replying
	if err := errors.Join(cmd.Process.Signal(os.Interrupt), cmd.Process.Signal(syscall.SIGTERM)); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitFailure {
		t.Errorf("after two signals: %v; want status 1", err)
	}
}

func TestRunFailsWithNoPlatformLeft(t *testing.T) {
	cmd := runOn(t, func(w http.ResponseWriter, r *http.Request) {
		w.WriteHeader(http.StatusUnauthorized)
		fmt.Fprintf(w, `{"ok":false,"error_code":401,"description":"Unauthorized: %s"}`, r.URL.Path)
	}, "")
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != exitFailure || !bytes.Contains(out, []byte("no platform is left")) || bytes.Contains(out, []byte("made-up")) {
		t.Errorf("run with a refused token: %v\n%s\nwant status 1, the reason and no token", err, out)
	}
}

func TestLogDropsSecrets(t *testing.T) {
	var out bytes.Buffer
	log := newLog(&out, config.Config{
		Discord:  config.Service{Token: "Bot discord-secret", APIURL: "https://user:proxy-secret@proxy.example"},
		Telegram: config.Service{Token: "42:telegram-secret"},
	})
	log.Info("sent discord-secret", "url", "/bot42%3Atelegram-secret/getMe", "via", "user:proxy-secret@proxy.example")
	if got := out.String(); strings.Contains(got, "secret") || !strings.Contains(got, "/getMe") {
		t.Errorf("logged %s; want the line without its secrets", got)
	}
}
