"""The toad, the spider, the dragonfly and the owl."""
