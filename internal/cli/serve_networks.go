package cli

import (
	"net"
	"net/netip"
	"slices"
	"strings"
)

// ownAddress is one of this machine's addresses, with the name and flags of its interface.
type ownAddress struct {
	netip.Addr
	device string
	flags  net.Flags
}

// virtualDevices start the names that VPNs, containers and virtual machines give their interfaces.
var virtualDevices = []string{
	"br-", "bridge", "cni", "docker", "flannel", "incus", "ipsec", "lxc", "lxd", "nordlynx", "openvpn", "podman", "tailscale",
	"tap", "tun", "utun", "vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware", "wg", "wireguard", "zerotier", "zt",
}

// virtualRanges are the usual ones of Docker, Podman and Tailscale. Inside a container, the interface has an ordinary name.
var virtualRanges = []netip.Prefix{
	netip.MustParsePrefix("172.17.0.0/16"), netip.MustParsePrefix("10.88.0.0/16"), netip.MustParsePrefix("100.64.0.0/10"),
}

// isVirtual reports whether a friend on the same network probably cannot reach the address.
func (a ownAddress) isVirtual() bool {
	named := func(start string) bool { return strings.HasPrefix(strings.ToLower(a.device), start) }
	holds := func(p netip.Prefix) bool { return p.Contains(a.Addr) }
	return a.flags&net.FlagPointToPoint != 0 || slices.ContainsFunc(virtualDevices, named) || slices.ContainsFunc(virtualRanges, holds)
}

// ownAddresses returns those of the interfaces that are up. Where they cannot be read, only the local URL is told.
func ownAddresses() (own []ownAddress) {
	devices, _ := net.Interfaces()
	for _, device := range devices {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && device.Flags&net.FlagUp != 0 {
				own = append(own, ownAddress{prefix.Addr(), device.Name, device.Flags})
			}
		}
	}
	return own
}
