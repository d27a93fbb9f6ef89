"""What any program needs: errors, checks of arguments, warnings, files and JSON."""
