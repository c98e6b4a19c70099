package discord

import (
	"context"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"sudokubot/bot"
)

// invitePermissions is what the invite link asks for. Pinning and deleting are
// left for an admin to grant.
const invitePermissions int64 = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
	discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles |
	discordgo.PermissionReadMessageHistory | discordgo.PermissionSendMessagesInThreads

const maxDescription = 100

// An appCommand is a command as Discord registers it. The library's own type
// cannot say who may install it.
type appCommand struct {
	Type             discordgo.ApplicationCommandType `json:"type"`
	Name             string                           `json:"name"`
	Description      string                           `json:"description,omitempty"`
	Options          []appOption                      `json:"options,omitempty"`
	IntegrationTypes []int                            `json:"integration_types"`
	Contexts         []int                            `json:"contexts"`
}

type appOption struct {
	Type        discordgo.ApplicationCommandOptionType `json:"type"`
	Name        string                                 `json:"name"`
	Description string                                 `json:"description"`
	Required    bool                                   `json:"required,omitempty"`
	Choices     []appChoice                            `json:"choices,omitempty"`
	Options     []appOption                            `json:"options,omitempty"`
}

type appChoice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// introduce waits until Discord has said who the bot is, then logs its invite
// link and registers its commands.
func (p *Platform) introduce(ctx context.Context, l *listener) {
	select {
	case <-l.known:
	case <-ctx.Done():
		return
	}
	self := l.self.Load()
	p.log.Info("logged in; add the bot to a server with the invite link", "name", self.name, "invite",
		fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", self.app, invitePermissions))

	register := func(userInstall bool) error {
		put := call{method: http.MethodPut, path: route("/applications/%s/commands", self.app), body: appCommands(l.commands, userInstall)}
		return p.persist(ctx, "registering the commands", func() error { return p.api.do(ctx, put) })
	}
	err := register(true)
	if status := refusal(err).status; status == http.StatusBadRequest || status == http.StatusForbidden {
		if err = register(false); err == nil {
			p.log.Warn("the commands work only where the bot is a member; to offer them everywhere, tick User Install under Installation in the Developer Portal and restart")
		}
	}
	if err != nil && ctx.Err() == nil {
		p.log.Error("Discord refused the slash commands; typed ones still work", "error", err)
	}
}

func appCommands(table []bot.Command, userInstall bool) []appCommand {
	installs, contexts := []int{installedOnServer}, []int{inServer, inBotDM}
	if userInstall {
		installs, contexts = append(installs, installedByUser), append(contexts, inOtherDM)
	}
	all := []appCommand{}
	for _, c := range table {
		all = append(all, appCommand{
			Type: discordgo.ChatApplicationCommand, Name: c.Name, Description: clip(c.Description, maxDescription),
			Options: appOptions(c), IntegrationTypes: installs, Contexts: contexts,
		})
		if c.Menu != "" {
			all = append(all, appCommand{Type: discordgo.MessageApplicationCommand, Name: c.Menu, IntegrationTypes: installs, Contexts: contexts})
		}
	}
	return all
}

func appOptions(c bot.Command) []appOption {
	var all []appOption
	for _, sub := range c.Subcommands {
		all = append(all, appOption{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub.Name,
			Description: clip(sub.Description, maxDescription), Options: appOptions(sub),
		})
	}
	for _, o := range c.Options {
		option := appOption{Type: optionType(o.Kind), Name: o.Name, Description: clip(o.Description, maxDescription), Required: o.Required}
		for _, choice := range o.Choices {
			option.Choices = append(option.Choices, appChoice{choice.Label, choice.Value})
		}
		all = append(all, option)
	}
	return all
}

func optionType(k bot.OptionKind) discordgo.ApplicationCommandOptionType {
	switch k {
	case bot.FileOption:
		return discordgo.ApplicationCommandOptionAttachment
	case bot.SecretOption:
		return discordgo.ApplicationCommandOptionBoolean
	default:
		return discordgo.ApplicationCommandOptionString
	}
}
