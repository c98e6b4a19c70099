package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"sudokubot/bot"
	"sudokubot/cmd/sudokubot/internal/config"
)

func backupCommand() *cobra.Command {
	return withConfig(&cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the database to a new file, even while the bot runs",
		Args:  arguments(1, "one argument, the name of the new file"),
	}, func(cmd *cobra.Command, args []string, c config.Config) error {
		ctx, stop := untilSignal(cmd.Context())
		defer stop()
		if _, err := os.Stat(c.DatabaseFile()); errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("there is no database %s; run this in the bot's folder, or with its --config or SUDOKUBOT_DATABASE", c.DatabaseFile())
		}
		if err := bot.Backup(ctx, c.DatabaseFile(), args[0]); err != nil {
			return err
		}
		_, err := fmt.Fprintf(cmd.OutOrStdout(), "Copied %s to %s\n", c.DatabaseFile(), args[0])
		return err
	})
}
