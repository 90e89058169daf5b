package fourghosts.server.cli;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The addresses at which a listening server can be opened. */
final class Addresses {
    private Addresses() {}

    static InetAddress resolve(String host) {
        try {
            return InetAddress.getAllByName(host)[0];
        } catch (UnknownHostException e) {
            throw new InputException(
                    "--host " + host + " is not an address. Use 127.0.0.1, or 0.0.0.0 to let other computers in.");
        }
    }

    static String url(String host, int port) {
        return "http://" + (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host) + ":" + port;
    }

    /** This computer's addresses on its networks, with those of containers and virtual machines last. */
    static List<String> onNetwork(int port) {
        try {
            List<NetworkInterface> connected = new ArrayList<>();
            for (NetworkInterface network : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (network.isUp() && !network.isLoopback()) {
                    connected.add(network);
                }
            }
            return connected.stream()
                    .sorted(Comparator.comparing(
                            network -> network.getName().matches("(docker|br-|veth|virbr|vbox|vmnet).*")))
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                    .map(address -> url(address.getHostAddress(), port))
                    .toList();
        } catch (SocketException e) {
            return List.of();
        }
    }
}
