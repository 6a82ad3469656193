"""Every page, API call, admin list and command, on a small site and on a large one."""
