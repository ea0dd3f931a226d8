package server

import (
	"net"
	"net/http"
	"sync"
)

// connections closes each new connection that would be one too many.
type connections struct {
	limits *Limits

	mu        sync.Mutex
	addressOf map[net.Conn]string
	byAddress map[string]int
}

func newConnections(limits *Limits) *connections {
	return &connections{limits: limits, addressOf: map[net.Conn]string{}, byAddress: map[string]int{}}
}

func (c *connections) track(conn net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		if !c.admit(conn) {
			_ = conn.Close()
		}
	case http.StateClosed, http.StateHijacked:
		c.forget(conn)
	case http.StateActive, http.StateIdle:
	}
}

func (c *connections) admit(conn net.Conn) bool {
	address := clientAddress(conn.RemoteAddr().String(), c.limits)
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.addressOf) >= c.limits.Connections || address != exempt && c.byAddress[address] >= c.limits.ConnectionsPerAddress {
		return false
	}
	c.addressOf[conn] = address
	c.byAddress[address]++
	return true
}

func (c *connections) forget(conn net.Conn) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if address, ok := c.addressOf[conn]; ok {
		delete(c.addressOf, conn)
		c.byAddress[address]--
		if c.byAddress[address] == 0 {
			delete(c.byAddress, address)
		}
	}
}
