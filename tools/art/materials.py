"""The colours that several drawings share, so that the set looks like one family."""

from art.canvas import Material

GOLD = Material("#fff08a", "#ffc81e", "#e08c0a")
RED = Material("#ff6670", "#f5203a", "#b80f32")
GREEN = Material("#8df060", "#3cc845", "#1f9440")
WOOD = Material("#dba45e", "#bd7f3c", "#8f5827")
STEEL = Material("#ffffff", "#dbe6f7", "#94a8cf")
