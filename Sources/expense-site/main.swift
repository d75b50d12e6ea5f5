import Commands
import Foundation

exit(CommandLineTool.run(Array(CommandLine.arguments.dropFirst()), in: .current))
