document.documentElement.classList.add("added-script");
