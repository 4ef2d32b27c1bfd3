# What the driver and the keeper both need of the operating system.
uit_layer(uit_system)
