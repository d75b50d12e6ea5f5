# An invented household. Every name and figure in it is made up.
title: Our spending
# (own settings)
