package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"sudokubot/bot"
	"sudokubot/cmd/sudokubot/internal/config"
)

func backupCommand() *cobra.Command {
	return withConfig(&cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the database to a new file, even while the bot runs",
		Args:  cobra.ExactArgs(1),
	}, func(cmd *cobra.Command, args []string, c config.Config) error {
		ctx, stop := untilSignal(cmd.Context())
		defer stop()
		if err := bot.Backup(ctx, c.DatabaseFile(), args[0]); err != nil {
			return err
		}
		_, err := fmt.Fprintf(cmd.OutOrStdout(), "Copied %s to %s\n", c.DatabaseFile(), args[0])
		return err
	})
}
